// Sample submission, written for CS1 Labs.
import java.util.Scanner;

// Prints Pascal's triangle using the "n choose r" formula.
public class Pascal {
    // n! (needs a long, 19! is very big)
    public static long factorial(int n) {
        long product = 1;
        for (int i = 2; i <= n; i++) {
            product *= i;
        }
        return product;
    }

    // ways of choosing r items from n
    public static long choose(int n, int r) {
        return factorial(n) / (factorial(r) * factorial(n - r));
    }

    // prints the whole triangle
    public static void printPascal(int rows) {
        for (int row = 0; row < rows; row++) {
            System.out.print("   ".repeat(rows - 1 - row) + "1");
            for (int entry = 1; entry <= row; entry++) {
                System.out.printf("%6d", choose(row, entry));
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows;
        do {
            System.out.println("How many rows? (0 to stop)");
            rows = in.nextInt();
            if (rows < 0 || rows > 20) {
                System.out.println("Sorry, the number of rows must be from 0 to 20.");
            } else {
                printPascal(rows);
            }
        } while (rows != 0);
    }
}
