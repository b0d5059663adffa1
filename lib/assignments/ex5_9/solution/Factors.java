/** Prints the prime factors of each number that the user types. */
public class Factors {
    /** The smallest prime factor of n, or 0 if n is less than 2. */
    public static int leastFactor(int n) {
        if (n < 2) {
            return 0;
        }
        for (int factor = 2; factor <= n / factor; factor++) {
            if (n % factor == 0) {
                return factor;
            }
        }
        return n;
    }

    /** Prints the prime factors of n, by dividing out the smallest again and again. */
    private static void printFactors(int n) {
        System.out.print("The prime factors of " + n + " are");
        int rest = n;
        while (rest > 1) {
            int factor = leastFactor(rest);
            rest /= factor;
            System.out.print(" " + factor + (rest > 1 ? "," : "."));
        }
        System.out.println();
    }

    /** Goes on until it is given a number less than 1. */
    public static void main(String[] args) {
        int n = Keyboard.askInt("Enter a number to factor (0 to stop): ");
        while (n >= 1) {
            if (n == 1) {
                System.out.println("1 has no prime factors.");
            } else {
                printFactors(n);
            }
            n = Keyboard.askInt("Enter a number to factor (0 to stop): ");
        }
    }
}
