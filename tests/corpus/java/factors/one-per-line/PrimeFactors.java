import java.util.Scanner;

public class PrimeFactors {
    // smallest prime that divides n, or 0 when n is 1 or less
    public static int leastFactor(int n) {
        if (n < 2) {
            return 0;
        }
        int guess = 2;
        while (n % guess != 0) {
            guess++;
        }
        return guess;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("First value (zero or less to stop)? ");
        int value = s.nextInt();
        while (value >= 1) {
            System.out.println("Prime factors of " + value + ":");
            if (value == 1) {
                System.out.println("  (none)");
            }
            while (leastFactor(value) != 0) {
                System.out.println("  * " + leastFactor(value));
                value = value / leastFactor(value);
            }
            System.out.print("Next value? ");
            value = s.nextInt();
        }
        System.out.println("Finished.");
    }
}
