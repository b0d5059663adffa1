// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

/**
 * The players choose the length and the smallest number of coins. The game
 * then adds up to two more coins at random. A star is an empty square.
 */
public class CoinStrip implements TwoPlayerGame {

    private static Scanner reader = new Scanner(System.in);
    private int[] strip; // coin labels, 0 for empty
    private int coins;

    /** Each coin lands on any free square, so the labels are in no order. */
    public void newGame(int size, int fewest) {
        Random gen = new Random();
        coins = fewest + gen.nextInt(3);
        do {
            strip = new int[size];
            for (int label = 1; label <= coins; label++) {
                int square = gen.nextInt(size);
                while (strip[square] != 0) {
                    square = gen.nextInt(size);
                }
                strip[square] = label;
            }
        } while (isGameOver());
    }

    /** Finds the square that a coin is on. */
    private int find(int label) {
        int square = 0;
        while (strip[square] != label) {
            square++;
        }
        return square;
    }

    /** Counts the free squares on the left and compares. */
    public boolean validMove(int label, int distance) {
        if (label < 1 || label > coins) {
            return false;
        }
        int free = 0;
        for (int i = find(label) - 1; i >= 0 && strip[i] == 0; i--) {
            free++;
        }
        return distance >= 1 && distance <= free;
    }

    public void movePiece(int label, int distance) {
        int square = find(label);
        strip[square] = 0;
        strip[square - distance] = label;
    }

    /** The coins have to fill the leftmost squares. */
    public boolean isGameOver() {
        for (int i = 0; i < coins; i++) {
            if (strip[i] == 0) {
                return false;
            }
        }
        return true;
    }

    /** Prints the strip. */
    public void show() {
        for (int label : strip) {
            System.out.print(label == 0 ? "* " : label + " ");
        }
        System.out.println();
    }

    /** Asks until it gets a number from low to high. */
    private static int ask(String question, int low, int high) {
        while (true) {
            System.out.print(question);
            if (!reader.hasNext()) {
                System.exit(0);
            }
            String word = reader.next();
            if (word.matches("-?[0-9]{1,9}")) {
                int value = Integer.parseInt(word);
                if (value >= low && value <= high) {
                    return value;
                }
            }
            if (reader.hasNextLine()) {
                reader.nextLine();
            }
            System.out.println("Invalid. Enter a number from " + low + " to " + high + ".");
        }
    }

    public static void main(String[] args) {
        int size = ask("How long should the strip be (10-30)? ", 10, 30);
        int fewest = ask("At least how many coins (3-6)? ", 3, 6);
        CoinStrip game = new CoinStrip();
        game.newGame(size, fewest);
        game.show();

        int player = 1;
        while (true) {
            int label = ask("Player " + player + ", choose a coin: ", 1, game.coins);
            int distance = ask("Choose a distance: ", 1, size);
            if (game.validMove(label, distance)) {
                game.movePiece(label, distance);
                game.show();
                if (game.isGameOver()) {
                    System.out.println("The winner is Player " + player + "!");
                    return;
                }
                player = 3 - player;
            }
            else {
                System.out.println("Invalid move. Start your turn again.");
            }
        }
    }
}
