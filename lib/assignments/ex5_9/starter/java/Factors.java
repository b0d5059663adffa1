import java.util.Scanner;

public class Factors {
    private static final Scanner INPUT = new Scanner(System.in);

    public static int leastFactor(int n) {
        // TODO: return the smallest prime that divides n, or 0 if n is below 2.
        throw new UnsupportedOperationException("leastFactor is not written yet");
    }

    public static void main(String[] args) {
        // TODO: print the prime factors of each number typed, until one is below 1.
        System.out.println("Factors is not written yet.");
    }
}
