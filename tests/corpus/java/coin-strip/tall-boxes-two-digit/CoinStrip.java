// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

/** The Silver Dollar Game. Coins are numbered from 1, left to right. */
public class CoinStrip implements TwoPlayerGame {
    private int[] positions; // the square that each coin is on
    private int length;

    /** Makes a strip with 3 to 12 coins that is not already won. */
    public CoinStrip() {
        Random rand = new Random();
        positions = new int[3 + rand.nextInt(10)];
        do {
            int square = -1;
            for (int i = 0; i < positions.length; i++) {
                square += 1 + rand.nextInt(2);
                positions[i] = square;
            }
            length = square + 2;
        } while (isGameOver());
    }

    /** A coin may only use the empty squares just to its left. */
    public boolean isValidMove(int coin, int spaces) {
        if (coin < 1 || coin > positions.length || spaces < 1) {
            return false;
        }
        int blocker = coin == 1 ? -1 : positions[coin - 2];
        return positions[coin - 1] - spaces > blocker;
    }

    /** Slides the coin left. */
    public void makeMove(int coin, int spaces) {
        positions[coin - 1] -= spaces;
    }

    /** If the last coin is home then all of them are. */
    public boolean isGameOver() {
        return positions[positions.length - 1] == positions.length - 1;
    }

    /** Draws the strip as a box five rows high. */
    public void displayBoard() {
        String edge = "+" + "---+".repeat(length);
        String padding = "|" + "   |".repeat(length);
        String middle = "|";
        int next = 0;
        for (int square = 0; square < length; square++) {
            if (next < positions.length && positions[next] == square) {
                next++;
                middle += String.format("%2d |", next);
            } else {
                middle += "   |";
            }
        }
        System.out.println(edge + "\n" + padding + "\n" + middle + "\n" + padding + "\n" + edge);
    }

    /** Plays one game. */
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        CoinStrip game = new CoinStrip();
        int player = 1;
        System.out.println("Type a coin and how far to move it left.");
        game.displayBoard();
        while (!game.isGameOver()) {
            System.out.print("Player " + player + ", enter move: ");
            if (!in.hasNextLine()) {
                return;
            }
            Scanner line = new Scanner(in.nextLine());
            // anything that is not a number counts as 0, which is never legal
            int coin = line.hasNextInt() ? line.nextInt() : 0;
            int spaces = line.hasNextInt() ? line.nextInt() : 0;
            if (game.isValidMove(coin, spaces)) {
                game.makeMove(coin, spaces);
                game.displayBoard();
                player = 3 - player;
            } else {
                System.out.println("Illegal move, try again.");
            }
        }
        System.out.println("Player " + (3 - player) + " wins!");
    }
}
