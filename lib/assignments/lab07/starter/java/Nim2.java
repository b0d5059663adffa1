import java.util.Scanner;

public class Nim2 {
    private static final Scanner INPUT = new Scanner(System.in);

    public static int turn(String name, int left) {
        // TODO: ask this player for a pick until it is legal, and return it.
        throw new UnsupportedOperationException("turn is not written yet");
    }

    public static int computerTurn(int left) {
        // TODO: return a random legal pick.
        throw new UnsupportedOperationException("computerTurn is not written yet");
    }

    public static void main(String[] args) {
        // TODO: ask whether 1 or 2 people are playing, then play one game.
        System.out.println("Nim2 is not written yet.");
    }
}
