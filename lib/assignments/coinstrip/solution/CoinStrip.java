// A sample submission, written for CS1 Labs.

import java.util.Random;
import java.util.Scanner;

/** The Silver Dollar Game: move coins to the left, and whoever moves last wins. */
public class CoinStrip implements TwoPlayerGame {
    /** The square of each coin, from left to right. */
    private final int[] squares;
    private final int length;
    private int player = 1;

    /** Deals 3 to 6 coins, and deals again if there is no move to make. */
    public CoinStrip() {
        Random random = new Random();
        squares = new int[3 + random.nextInt(4)];
        do {
            int square = -1;
            for (int coin = 0; coin < squares.length; coin++) {
                square += 1 + random.nextInt(3);
                squares[coin] = square;
            }
        } while (isGameOver());
        length = squares[squares.length - 1] + 1;
    }

    @Override
    public int getResource(int coin) {
        return squares[coin];
    }

    /** A coin moves at least one square, and stops short of its neighbour or the end. */
    @Override
    public boolean isValidMove(int coin, int spaces) {
        if (coin < 0 || coin >= squares.length) {
            return false;
        }
        int barrier = coin == 0 ? -1 : squares[coin - 1];
        return spaces >= 1 && squares[coin] - spaces > barrier;
    }

    @Override
    public boolean setResource(int coin, int spaces) {
        if (!isValidMove(coin, spaces)) {
            return false;
        }
        squares[coin] -= spaces;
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
        return squares[squares.length - 1] == squares.length - 1;
    }

    /** Shows each coin by its number. */
    @Override
    public void displayBoard() {
        StringBuilder row = new StringBuilder("|");
        int coin = 0;
        for (int square = 0; square < length; square++) {
            if (coin < squares.length && squares[coin] == square) {
                row.append(" " + coin + " |");
                coin++;
            } else {
                row.append("   |");
            }
        }
        System.out.println(row);
    }

    /** Plays one game. */
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        CoinStrip game = new CoinStrip();
        System.out.println("Type a coin's number, then how many squares to move it left.");
        game.displayBoard();
        while (!game.isGameOver()) {
            System.out.print("Player " + game.getPlayer() + ", enter your move: ");
            if (!keyboard.hasNextLine()) {
                return;
            }
            String[] move = keyboard.nextLine().trim().split("\\s+");
            try {
                if (move.length != 2) {
                    System.out.println("Please type two whole numbers.");
                } else if (game.setResource(Integer.parseInt(move[0]), Integer.parseInt(move[1]))) {
                    game.displayBoard();
                    if (!game.isGameOver()) {
                        game.setPlayer(3 - game.getPlayer());
                    }
                } else {
                    System.out.println("That move is not allowed.");
                }
            } catch (NumberFormatException error) {
                System.out.println("Please type two whole numbers.");
            }
        }
        System.out.println("Player " + game.getPlayer() + " wins!");
    }
}
