import java.util.Scanner;

public class Nim {
    private static final Scanner INPUT = new Scanner(System.in);

    public static int turn(String name, int left) {
        // TODO: ask this player for a pick until it is legal, and return it.
        throw new UnsupportedOperationException("turn is not written yet");
    }

    public static void main(String[] args) {
        // TODO: play one game between two people, using turn.
        System.out.println("Nim is not written yet.");
    }
}
