/** Reads a number, then shows the primes up to it, whether it is a square, and its digit count. */
public class Number {
    /** Asks until the user types a number that is at least 2. */
    public static int getInput() {
        int n = Keyboard.askInt("Enter a number >= 2: ");
        while (n < 2) {
            System.out.println("The number must be at least 2.");
            n = Keyboard.askInt("Enter a number >= 2: ");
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
        return n >= 0 && root * root == n;
    }

    /** Counts digits by dividing by 10 until nothing is left. The sign is not a digit. */
    public static int numDigits(int n) {
        int digits = 1;
        for (int rest = n / 10; rest != 0; rest /= 10) {
            digits++;
        }
        return digits;
    }

    /** Reads a number, and reports on it. */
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
