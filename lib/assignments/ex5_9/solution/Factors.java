// A sample submission, written for CS1 Labs.

import java.util.Scanner;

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

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Enter a number, or 0 to stop: ");
        int n = keyboard.nextInt();
        while (n >= 1) {
            String factors = "";
            for (int rest = n; rest > 1; rest /= leastFactor(rest)) {
                factors += " " + leastFactor(rest);
            }
            if (factors.isEmpty()) {
                System.out.println(n + " has no prime factors.");
            } else {
                System.out.println("The prime factors of " + n + " are" + factors);
            }
            System.out.print("Enter a number, or 0 to stop: ");
            n = keyboard.nextInt();
        }
    }
}
