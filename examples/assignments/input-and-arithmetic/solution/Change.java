import java.util.Scanner;

/** Makes an amount with the fewest coins. */
public class Change {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Amount in dollars: ");
        long cents = Math.round(in.nextDouble() * 100);
        System.out.println("Quarters: " + cents / 25);
        cents %= 25;
        System.out.println("Dimes: " + cents / 10);
        cents %= 10;
        System.out.println("Nickels: " + cents / 5);
        System.out.println("Pennies: " + cents % 5);
    }
}
