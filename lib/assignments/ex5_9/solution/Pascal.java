// A sample submission, written for CS1 Labs.

import java.util.Scanner;

/** Prints as many rows of Pascal's triangle as the user asks for. */
public class Pascal {
    /** Each entry follows from the one on its left, and takes six columns. */
    private static void printPascal(int rows) {
        for (int row = 0; row < rows; row++) {
            System.out.print(" ".repeat(3 * (rows - 1 - row)) + "1");
            int entry = 1;
            for (int place = 1; place <= row; place++) {
                entry = entry * (row - place + 1) / place;
                System.out.printf("%6d", entry);
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            System.out.print("How many rows? (0 to stop) ");
            int rows = keyboard.nextInt();
            if (rows == 0) {
                return;
            } else if (rows < 0 || rows > 20) {
                System.out.println("The number of rows must be from 1 to 20.");
            } else {
                printPascal(rows);
            }
        }
    }
}
