// A sample submission, written for CS1 Labs.

import java.util.Arrays;
import java.util.Scanner;

/** Nim with four piles. Whoever takes the last stick loses. */
public class PileNim {
    private static final Scanner keyboard = new Scanner(System.in);

    private static void showPiles(int[] piles) {
        for (int pile = 0; pile < piles.length; pile++) {
            System.out.println("Pile " + (pile + 1) + ": " + "|".repeat(piles[pile]));
        }
    }

    /** Asks for a pile and a count until they are legal, and takes the sticks. */
    private static void takeSticks(int[] piles, int player) {
        while (true) {
            System.out.print("Player " + player + ", which pile? ");
            int pile = keyboard.nextInt() - 1;
            System.out.print("How many sticks? ");
            int sticks = keyboard.nextInt();
            if (pile >= 0 && pile < piles.length && sticks >= 1 && sticks <= piles[pile]) {
                piles[pile] -= sticks;
                return;
            }
            System.out.println("That move is not allowed.");
        }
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
        return player;
    }

    public static void main(String[] args) {
        int[] wins = new int[2];
        do {
            int winner = playGame();
            System.out.println("Congratulations, Player " + winner + ", you win!");
            wins[winner - 1]++;
            System.out.print("Play again? (y/n) ");
        } while (keyboard.next().toLowerCase().startsWith("y"));
        System.out.println("Games won by Player 1: " + wins[0]);
        System.out.println("Games won by Player 2: " + wins[1]);
    }
}
