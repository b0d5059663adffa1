import java.util.Scanner;

// Lab 7 part 1
public class Number {
    public static void main(String[] args) {
        int n = getInput();
        findPrimes(n);
        if (isSquare(n))
            System.out.println("Your number is a perfect square.");
        else
            System.out.println("Your number isn't a perfect square.");
        System.out.println("It takes " + numDigits(n) + " digit(s) to write it.");
    }

    // keeps asking until it gets 2 or more
    static int getInput() {
        Scanner scan = new Scanner(System.in);
        int answer;
        do {
            System.out.println("Type an integer that is at least 2.");
            answer = scan.nextInt();
        } while (answer < 2);
        return answer;
    }

    static boolean isPrime(int n) {
        int divisors = 0;
        for (int i = 1; i <= n; i++)
            if (n % i == 0) divisors++;
        return divisors == 2;
    }

    // prints ten primes on each line
    static void findPrimes(int n) {
        System.out.print("Here are the primes up to " + n + ":");
        int shown = 0;
        for (int p = 2; p <= n; p++) {
            if (isPrime(p)) {
                if (shown % 10 == 0) System.out.println();
                System.out.print("\t" + p);
                shown++;
            }
        }
        System.out.println();
    }

    static boolean isSquare(int n) {
        long x = 1;
        while (x * x < n) x++;
        return x * x == n;
    }

    static int numDigits(int n) {
        return n < 10 ? 1 : 1 + numDigits(n / 10);
    }
}
