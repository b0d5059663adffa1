import java.util.Scanner;

public class Number {
    private static final Scanner INPUT = new Scanner(System.in);

    public static int getInput() {
        // TODO: ask until the user gives 2 or more, and return that.
        throw new UnsupportedOperationException("getInput is not written yet");
    }

    public static boolean isPrime(int n) {
        // TODO: return whether n is prime.
        throw new UnsupportedOperationException("isPrime is not written yet");
    }

    public static void findPrimes(int n) {
        // TODO: print the primes up to n, using isPrime.
        throw new UnsupportedOperationException("findPrimes is not written yet");
    }

    public static boolean isSquare(int n) {
        // TODO: return whether n is an integer squared.
        throw new UnsupportedOperationException("isSquare is not written yet");
    }

    public static int numDigits(int n) {
        // TODO: return how many digits n has.
        throw new UnsupportedOperationException("numDigits is not written yet");
    }

    public static void main(String[] args) {
        // TODO: read a number, and report on it with the functions above.
        System.out.println("Number is not written yet.");
    }
}
