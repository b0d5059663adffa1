// Sample submission, written for CS1 Labs.
package unit5;

import java.util.Scanner;

/** Question 10: factors numbers until the user has had enough. */
public class Q10 {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Factorizer factorizer = new Factorizer();
        while (true) {
            System.out.print("Number (0 to quit): ");
            int number = sc.nextInt();
            if (number < 1) {
                System.out.println("Goodbye.");
                System.exit(0);
            }
            factorizer.printFactors(number);
        }
    }
}
