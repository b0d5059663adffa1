// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

/**
 * The Silver Dollar Game. The strip is a boolean array, true means a coin.
 */
public class CoinStrip implements TwoPlayerGame {

    private boolean[] strip;
    private int numCoins;

    /** Makes a random board, and redoes it if it is already won. */
    public CoinStrip() {
        Random r = new Random();
        numCoins = r.nextInt(4) + 3;
        do {
            strip = new boolean[numCoins * 2 + 3];
            int placed = 0;
            while (placed < numCoins) {
                int spot = r.nextInt(strip.length);
                if (strip[spot] == false) {
                    strip[spot] = true;
                    placed++;
                }
            }
        } while (isGameOver());
    }

    /** Finds the square that a coin is on. */
    private int find(int coin) {
        int seen = 0;
        for (int i = 0; i < strip.length; i++) {
            if (strip[i]) {
                seen++;
                if (seen == coin) {
                    return i;
                }
            }
        }
        return -1;
    }

    public boolean isValidMove(int coin, int spaces) {
        int start = find(coin);
        if (start == -1 || spaces < 1 || spaces > start) {
            return false;
        }
        // every square on the way has to be empty
        for (int i = start - spaces; i < start; i++) {
            if (strip[i]) {
                return false;
            }
        }
        return true;
    }

    public void makeMove(int coin, int spaces) {
        int start = find(coin);
        strip[start] = false;
        strip[start - spaces] = true;
    }

    public boolean isGameOver() {
        for (int i = 0; i < numCoins; i++) {
            if (!strip[i]) {
                return false;
            }
        }
        return true;
    }

    public void displayBoard() {
        for (int i = 0; i < strip.length; i++) {
            System.out.print("+---");
        }
        System.out.println("+");
        int label = 1;
        for (int i = 0; i < strip.length; i++) {
            if (strip[i]) {
                System.out.print("| " + label + " ");
                label++;
            } else {
                System.out.print("|   ");
            }
        }
        System.out.println("|");
        for (int i = 0; i < strip.length; i++) {
            System.out.print("+---");
        }
        System.out.println("+");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        CoinStrip game = new CoinStrip();
        int player = 1;
        System.out.println("Welcome to the Silver Dollar Game! Type a coin and how far to move it left.");
        game.displayBoard();
        while (!game.isGameOver()) {
            System.out.print("Player " + player + ", enter move: ");
            if (!in.hasNext()) {
                return;
            }
            if (!in.hasNextInt()) {
                in.next(); // flush
                System.out.println("The coin has to be an integer.");
                continue;
            }
            int coin = in.nextInt();
            if (!in.hasNextInt()) {
                if (in.hasNext()) {
                    in.next(); // flush
                }
                System.out.println("The spaces have to be an integer.");
                continue;
            }
            int spaces = in.nextInt();
            if (game.isValidMove(coin, spaces)) {
                game.makeMove(coin, spaces);
                game.displayBoard();
                if (!game.isGameOver()) {
                    player = player % 2 + 1;
                }
            } else {
                System.out.println("Illegal move!");
            }
        }
        System.out.println("Player " + player + " wins!");
    }
}
