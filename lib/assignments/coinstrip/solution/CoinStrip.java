import java.util.Random;
import java.util.Scanner;

/** The Silver Dollar Game: move coins to the left, and whoever moves last wins. */
public class CoinStrip implements TwoPlayerGame {
    private static final Scanner INPUT = new Scanner(System.in);

    /** The most squares that can be printed in 80 columns. */
    private static final int LONGEST_STRIP = 19;

    /** The square of each coin, from left to right. Coins and squares count from 0. */
    private final int[] coins;
    private final int length;
    private int player = 1;

    /** Deals 3 coins half of the time, 4 a quarter of the time, and so on, on random squares. */
    public CoinStrip() {
        Random random = new Random();
        int count = 3;
        while (count < LONGEST_STRIP - 1 && random.nextBoolean()) {
            count++;
        }
        int squares = Math.min(count + 9, LONGEST_STRIP);
        coins = random.ints(0, squares).distinct().limit(count).sorted().toArray();
        if (coins[count - 1] == count - 1) {
            coins[count - 1] = squares - 1; // No game may be won before it starts.
        }
        length = coins[count - 1] + 1;
    }

    /** The empty squares between a coin and whatever stops it: its neighbour, or the end. */
    private int room(int coin) {
        return coin == 0 ? coins[0] : coins[coin] - coins[coin - 1] - 1;
    }

    @Override
    public int getResource(int coin) {
        return coins[coin];
    }

    /** A coin moves at least one square, and no further than it has room to. */
    @Override
    public boolean isValidMove(int coin, int spaces) {
        return coin >= 0 && coin < coins.length && spaces >= 1 && spaces <= room(coin);
    }

    @Override
    public boolean setResource(int coin, int spaces) {
        if (!isValidMove(coin, spaces)) {
            return false;
        }
        coins[coin] -= spaces;
        player = 3 - player;
        return true;
    }

    @Override
    public int getPlayer() {
        return player;
    }

    @Override
    public void setPlayer(int player) {
        this.player = player;
    }

    /** The game is over when the coins fill the leftmost squares. */
    @Override
    public boolean isGameOver() {
        return coins[coins.length - 1] == coins.length - 1;
    }

    /** Shows each coin by its number. */
    @Override
    public void displayBoard() {
        StringBuilder row = new StringBuilder("|");
        int coin = 0;
        for (int square = 0; square < length; square++) {
            if (coin < coins.length && coins[coin] == square) {
                row.append(String.format("%2d |", coin));
                coin++;
            } else {
                row.append("   |");
            }
        }
        String edge = "+---".repeat(length) + "+";
        System.out.println(edge + "\n" + row + "\n" + edge);
    }

    /** Asks the player whose turn it is until the move is legal, and makes it. */
    private void takeTurn() {
        while (true) {
            System.out.print("Player " + player + ", enter move: ");
            if (!INPUT.hasNextLine()) {
                System.err.println("Input ended with no answer.");
                System.exit(1);
            }
            Scanner line = new Scanner(INPUT.nextLine());
            int coin = line.hasNextInt() ? line.nextInt() : -1;
            if (!line.hasNextInt()) {
                System.out.println("A move is two numbers: the coin, then the spaces to move it.");
                continue;
            }
            int spaces = line.nextInt();
            if (!line.hasNext() && setResource(coin, spaces)) {
                return;
            }
            System.out.println("That move is not allowed.");
        }
    }

    /** Plays one game. Whoever is left with no move has lost. */
    public static void main(String[] args) {
        CoinStrip game = new CoinStrip();
        System.out.println("Type the number on a coin, then the spaces to move it left.");
        game.displayBoard();
        while (!game.isGameOver()) {
            game.takeTurn();
            game.displayBoard();
        }
        System.out.println("Player " + (3 - game.getPlayer()) + " wins!");
    }
}
