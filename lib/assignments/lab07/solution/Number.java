// A sample submission, written for CS1 Labs.

import java.util.Scanner;

/** Reads a number, then shows the primes up to it, whether it is a square, and its digit count. */
public class Number {
    private static final Scanner keyboard = new Scanner(System.in);

    /** Asks until the user types a number that is at least 2. */
    public static int getInput() {
        System.out.print("Enter a number >= 2: ");
        int n = keyboard.nextInt();
        while (n < 2) {
            System.out.print("That will not do. Enter a number >= 2: ");
            n = keyboard.nextInt();
        }
        return n;
    }

    /** Whether n has no divisor but 1 and itself. */
    public static boolean isPrime(int n) {
        for (int divisor = 2; divisor <= n / divisor; divisor++) {
            if (n % divisor == 0) {
                return false;
            }
        }
        return n >= 2;
    }

    /** Prints the primes from 2 to n on one line. */
    public static void findPrimes(int n) {
        System.out.print("Primes between 2 and n: ");
        for (int candidate = 2; candidate <= n; candidate++) {
            if (isPrime(candidate)) {
                System.out.print(candidate + " ");
            }
        }
        System.out.println();
    }

    /** Whether n is some whole number times itself. */
    public static boolean isSquare(int n) {
        long root = Math.round(Math.sqrt(n));
        return root * root == n;
    }

    /** Counts digits by dropping the last one until a single digit is left. */
    public static int numDigits(int n) {
        int digits = 1;
        while (n >= 10) {
            n /= 10;
            digits++;
        }
        return digits;
    }

    public static void main(String[] args) {
        int n = getInput();
        findPrimes(n);
        if (isSquare(n)) {
            System.out.println(n + " is a square.");
        } else {
            System.out.println(n + " is not a square.");
        }
        int digits = numDigits(n);
        System.out.println(n + " has " + digits + (digits == 1 ? " digit." : " digits."));
    }
}
