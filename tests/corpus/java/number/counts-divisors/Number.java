// Sample submission, written for CS1 Labs.
// Lab 7 problem 1 - tells you some facts about a number
import java.util.Scanner;

public class Number {

    static Scanner kb = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("~~~~~~~~ number facts ~~~~~~~~");
        int n = getInput();
        System.out.println("ok, you typed " + n);
        System.out.println();

        findPrimes(n);

        boolean square = isSquare(n);
        if (square == true) {
            System.out.println(n + " is a perfect square!");
        }
        if (square == false) {
            System.out.println(n + " isn't a perfect square.");
        }

        int digits = numDigits(n);
        if (digits == 1) {
            System.out.println("There is 1 digit in " + n + ".");
        } else {
            System.out.println("There are " + digits + " digits in " + n + ".");
        }
        System.out.println("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
    }

    // asks untill the number is big enough
    public static int getInput() {
        System.out.print("type an interger (2 or bigger): ");
        int typed = kb.nextInt();
        while (typed < 2) {
            System.out.print("thats too small, type another one: ");
            typed = kb.nextInt();
        }
        return typed;
    }

    // a prime has exactly two divisors so I count them
    public static boolean isPrime(int n) {
        int divisors = 0;
        for (int d = 1; d <= n / d; d++) {
            if (n % d == 0) {
                divisors++;
                if (d != n / d) {
                    divisors++; // its partner
                }
            }
        }
        if (divisors == 2) {
            return true;
        } else {
            return false;
        }
    }

    // prints the primes with commas in between
    public static void findPrimes(int n) {
        System.out.print("The primes are: 2");
        for (int i = 3; i <= n; i++) {
            if (isPrime(i)) {
                System.out.print(", " + i);
            }
        }
        System.out.println();
    }

    // goes up through the squares until it gets to n
    public static boolean isSquare(int n) {
        long x = 1;
        while (x * x < n) {
            x++;
        }
        return x * x == n;
    }

    // chops off one digit at a time
    public static int numDigits(int n) {
        int count = 1;
        while (n >= 10) {
            n = n / 10;
            count++;
        }
        return count;
    }
}
