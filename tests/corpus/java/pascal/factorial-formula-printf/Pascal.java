import java.util.Scanner;

public class Pascal {
    // needs to be long, int is too small past 12!
    static long factorial(int n) {
        long product = 1;
        for (int i = 2; i <= n; i++) product *= i;
        return product;
    }

    static long choose(int n, int r) {
        return factorial(n) / (factorial(r) * factorial(n - r));
    }

    static void show(int rows) {
        for (int n = 0; n < rows; n++) {
            for (int gap = n + 1; gap < rows; gap++) System.out.print("   ");
            System.out.print(1);
            for (int r = 1; r <= n; r++) System.out.printf("%6d", choose(n, r));
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            System.out.println("Rows wanted, 1 to 20 (0 ends the program):");
            int rows = keyboard.nextInt();
            if (rows == 0) break;
            if (rows < 0 || rows > 20) {
                System.out.println("Sorry, " + rows + " is out of range.");
            } else {
                System.out.println("Pascal's triangle with " + rows + " row(s)");
                show(rows);
            }
        }
        System.out.println("Thanks for using my program.");
    }
}
