import java.util.Scanner;

/** Reports some facts about a number typed by the user. */
public class Number {

    /** Asks until the value is at least 2. */
    public static int getInput() {
        Scanner reader = new Scanner(System.in);
        System.out.print("Give me an integer, 2 or more: ");
        int value = reader.nextInt();
        while (value < 2) {
            System.out.print("Too small. Give me another: ");
            value = reader.nextInt(); // retry
        }
        return value;
    }

    /** True when n has no divisor but 1 and itself. */
    public static boolean isPrime(int n) {
        for (int divisor = 2; divisor <= n / divisor; divisor++) {
            if (n % divisor == 0) {
                return false;
            }
        }
        return n >= 2;
    }

    /** Prints every prime up to n. */
    public static void findPrimes(int n) {
        System.out.print("The primes are:");
        for (int candidate = 2; candidate <= n; candidate++) {
            if (isPrime(candidate)) {
                System.out.print(" " + candidate);
            }
        }
        System.out.println();
    }

    /** True when n is some integer times itself. */
    public static boolean isSquare(int n) {
        long root = Math.round(Math.sqrt(n));
        return root * root == n;
    }

    /** Counts digits by chopping them off. */
    public static int numDigits(int n) {
        int digits = 0;
        while (n > 0) {
            n /= 10;
            digits++;
        }
        return digits;
    }

    /** Reads the number and prints the report. */
    public static void main(String[] args) {
        int n = getInput();
        findPrimes(n);
        System.out.println(n + (isSquare(n) ? " is a perfect square" : " isn't a perfect square"));
        System.out.println("Number of digits: " + numDigits(n));
    }
}
