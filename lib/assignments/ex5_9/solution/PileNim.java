import java.util.Arrays;

/** Nim with four piles. Whoever takes the last stick loses. */
public class PileNim {
    /** Shows each pile, as sticks and as a number. */
    private static void showPiles(int[] piles) {
        System.out.println();
        for (int pile = 0; pile < piles.length; pile++) {
            String sticks = "| ".repeat(piles[pile]);
            System.out.printf("Pile %d: %-16s(%d)%n", pile + 1, sticks, piles[pile]);
        }
    }

    /** Asks for a pile and a count until they are legal, and takes the sticks. */
    private static void takeSticks(int[] piles, int player) {
        int pile = Keyboard.askInt("Player " + player + ", which pile? ") - 1;
        while (pile < 0 || pile >= piles.length || piles[pile] == 0) {
            System.out.println("You must choose a pile that has sticks in it.");
            pile = Keyboard.askInt("Player " + player + ", which pile? ") - 1;
        }
        int sticks = Keyboard.askInt("Player " + player + ", how many sticks? ");
        while (sticks < 1 || sticks > piles[pile]) {
            System.out.println("You must take from 1 to " + piles[pile] + " sticks.");
            sticks = Keyboard.askInt("Player " + player + ", how many sticks? ");
        }
        piles[pile] -= sticks;
    }

    /** Plays one game, and returns the winner. */
    private static int playGame() {
        int[] piles = new int[4];
        for (int pile = 0; pile < piles.length; pile++) {
            piles[pile] = 4 + (int) (Math.random() * 5);
        }
        int player = 1;
        showPiles(piles);
        while (Arrays.stream(piles).sum() > 0) {
            takeSticks(piles, player);
            showPiles(piles);
            player = 3 - player;
        }
        return player; // The other player has just taken the last stick.
    }

    /** Asks for a yes or a no, and returns whether it was yes. */
    private static boolean playsAgain() {
        String answer = Keyboard.askLine("Play again? (y/n) ").toLowerCase();
        while (!answer.matches("y|yes|n|no")) {
            System.out.println("Please answer y or n.");
            answer = Keyboard.askLine("Play again? (y/n) ").toLowerCase();
        }
        return answer.startsWith("y");
    }

    /** Plays until the players have had enough, and then prints the tally. */
    public static void main(String[] args) {
        int[] wins = new int[2];
        do {
            int winner = playGame();
            wins[winner - 1]++;
            System.out.println("Player " + winner + " wins. Congratulations!");
        } while (playsAgain());
        System.out.println("Games won by Player 1: " + wins[0]);
        System.out.println("Games won by Player 2: " + wins[1]);
    }
}
