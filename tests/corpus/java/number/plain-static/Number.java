// Sample submission, written for CS1 Labs.
import java.util.Scanner;

/**
 * Reads a number and prints the primes up to it, whether it is a square,
 * and how many digits it has.
 */
public class Number {
    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        int n = getInput();
        findPrimes(n);
        if (isSquare(n)) {
            System.out.println(n + " is a square.");
        } else {
            System.out.println(n + " is not a square.");
        }
        System.out.println(n + " has " + numDigits(n) + " digits.");
    }

    // Keeps asking until the number is at least 2.
    public static int getInput() {
        int n;
        do {
            System.out.print("Enter a number >= 2: ");
            n = keyboard.nextInt();
        } while (n < 2);
        return n;
    }

    // True if only 1 and n divide n.
    public static boolean isPrime(int n) {
        if (n < 2) {
            return false;
        }
        for (int divisor = 2; divisor <= Math.sqrt(n); divisor++) {
            if (n % divisor == 0) {
                return false;
            }
        }
        return true;
    }

    // Prints all the primes from 2 to n on one line.
    public static void findPrimes(int n) {
        System.out.print("Primes between 2 and n: ");
        for (int i = 2; i <= n; i++) {
            if (isPrime(i)) {
                System.out.print(i + " ");
            }
        }
        System.out.println();
    }

    // True if n is some whole number times itself.
    public static boolean isSquare(int n) {
        int root = (int) Math.sqrt(n);
        return root * root == n;
    }

    // Chops off digits until just one is left.
    public static int numDigits(int n) {
        int digits = 1;
        while (n / 10 != 0) {
            n = n / 10;
            digits++;
        }
        return digits;
    }
}
