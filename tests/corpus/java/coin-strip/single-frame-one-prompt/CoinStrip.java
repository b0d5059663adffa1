// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

/**
 * Each coin is a resource, and its value is the square it sits on.
 */
public class CoinStrip implements TwoPlayerGame {
    private static final int SQUARES = 16;

    /** location[0] is a pretend coin just off the left end. */
    private int[] location;
    private int coinTotal;

    /** Walks along the strip, giving each square a fair chance of a coin. */
    public CoinStrip() {
        Random chance = new Random();
        this.coinTotal = 3 + chance.nextInt(5);
        this.location = new int[this.coinTotal + 1];
        this.location[0] = -1;
        do {
            int placed = 0;
            for (int square = 0; square < SQUARES; square++) {
                if (chance.nextInt(SQUARES - square) < this.coinTotal - placed) {
                    placed++;
                    this.location[placed] = square;
                }
            }
        } while (this.isGameOver());
    }

    /** @return the coin's square, or -1 if there is no such coin */
    public int getResource(int coin) {
        if (coin < 1 || coin > this.coinTotal) {
            return -1;
        }
        return this.location[coin];
    }

    /** Puts the coin on a square. */
    public void setResource(int coin, int square) {
        this.location[coin] = square;
    }

    /** @return true if the square is between this coin and the one before */
    public boolean isValidMove(int coin, int square) {
        return this.getResource(coin) != -1
            && square < this.location[coin]
            && square > this.location[coin - 1];
    }

    /** Prints the coins by number, with 0 for empty squares. */
    public void displayBoard() {
        String line = "| ";
        for (int square = 0; square < SQUARES; square++) {
            int shown = 0;
            for (int coin = 1; coin <= this.coinTotal; coin++) {
                if (this.location[coin] == square) {
                    shown = coin;
                }
            }
            line += shown + " ";
        }
        System.out.println(line + "|");
    }

    /** @return true if the last coin is as far left as it can ever be */
    public boolean isGameOver() {
        return this.location[this.coinTotal] == this.coinTotal - 1;
    }

    /** Runs the game. */
    public static void main(String[] args) {
        CoinStrip game = new CoinStrip();
        Scanner in = new Scanner(System.in);
        int player = 1;
        game.displayBoard();
        System.out.println("Player " + player);
        while (true) {
            System.out.print("Enter move: ");
            int[] move = new int[2];
            int found = 0;
            while (found < 2 && in.hasNextInt()) {
                move[found] = in.nextInt();
                found++;
            }
            if (found < 2) {
                if (!in.hasNext()) {
                    return;
                }
                // flush the bad word and the rest of its line
                in.next();
                if (in.hasNextLine()) {
                    in.nextLine();
                }
                System.out.println("Mistake: a move is two whole numbers.");
                continue;
            }

            int target = game.getResource(move[0]) - move[1];
            if (move[1] > 0 && game.isValidMove(move[0], target)) {
                game.setResource(move[0], target);
                game.displayBoard();
                if (game.isGameOver()) {
                    System.out.println("Game over! Player " + player + " wins!");
                    return;
                }
                player = 3 - player;
                System.out.println("Player " + player);
            } else {
                System.out.println("Mistake: that move is illegal.");
            }
        }
    }
}
