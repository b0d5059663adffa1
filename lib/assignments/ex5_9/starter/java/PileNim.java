import java.util.Scanner;

public class PileNim {
    private static final Scanner INPUT = new Scanner(System.in);

    public static void main(String[] args) {
        // TODO: play four-pile Nim, with replays and a tally.
        System.out.println("PileNim is not written yet.");
    }
}
