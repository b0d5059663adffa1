// Sample submission, written for CS1 Labs.
package unit5;

/** Breaks numbers into primes. */
public class Factorizer {

    /** Returns the smallest prime factor of n, or 0 when there is none. */
    public int leastFactor(int n) {
        int least = 0;
        if (n > 1) {
            least = n;
            // count down, so the last divisor found is the smallest
            for (int divisor = (int) Math.sqrt(n); divisor >= 2; divisor--) {
                if (n % divisor == 0) {
                    least = divisor;
                }
            }
        }
        return least;
    }

    /** Prints the prime factors of n with spaces between them. */
    public void printFactors(int n) {
        System.out.print("Prime factors:");
        if (n == 1) {
            System.out.print(" none");
        }
        while (leastFactor(n) != 0) {
            System.out.printf(" %d", leastFactor(n));
            n /= leastFactor(n);
        }
        System.out.println();
    }
}
