import java.util.Scanner;

public class Pascal {
    static long factorial(int n) {
        long f = 1;
        for (int i = 2; i <= n; i++) f *= i;
        return f;
    }

    static long choose(int n, int r) {
        return factorial(n) / (factorial(r) * factorial(n - r));
    }

    static void print(int rows) {
        for (int n = 0; n < rows; n++) {
            System.out.print("   ".repeat(rows - 1 - n) + "1");
            for (int r = 1; r <= n; r++) System.out.printf("%6d", choose(n, r));
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("How many rows? (0 quits)");
        int rows = in.nextInt();
        while (rows != 0) {
            if (rows < 0 || rows > 20) {
                System.out.println("Sorry, I can only do between 1 and 20 rows.");
            } else {
                print(rows);
            }
            System.out.println("How many rows now? (0 quits)");
            rows = in.nextInt();
        }
    }
}
