// Sample submission, written for CS1 Labs.
package coinstrip;

import java.util.Random;
import java.util.Scanner;
import java.util.TreeSet;

/** Silver Dollar Game where a coin toss decides who starts. */
public class CoinStrip implements TwoPlayerGame {
    public static final int LENGTH = 13;
    private TreeSet<Integer> occupied = new TreeSet<>();
    private int player;

    /** Picks 3 to 5 different squares, and the first player. */
    public CoinStrip() {
        Random random = new Random();
        int coinCount = 3 + random.nextInt(3);
        do {
            occupied.clear();
            while (occupied.size() < coinCount) {
                occupied.add(random.nextInt(LENGTH));
            }
        } while (isGameOver());
        player = random.nextBoolean() ? 1 : 2;
    }

    public int currentPlayer() {
        return player;
    }

    public void switchPlayer() {
        player = player == 1 ? 2 : 1;
    }

    /** Coins are counted from the left, starting at 0. */
    public boolean play(int coin, int amount) {
        Integer[] squares = occupied.toArray(new Integer[0]);
        if (coin < 0 || coin >= squares.length || amount <= 0) {
            return false;
        }
        int target = squares[coin] - amount;
        if (target < 0 || (coin > 0 && target <= squares[coin - 1])) {
            return false;
        }
        occupied.remove(squares[coin]);
        occupied.add(target);
        return true;
    }

    public boolean isGameOver() {
        return occupied.last() < occupied.size();
    }

    public String toString() {
        String row = "";
        for (int square = 0; square < LENGTH; square++) {
            row += occupied.contains(square) ? "[*]" : "[]";
        }
        return row;
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        TwoPlayerGame game = new CoinStrip();
        System.out.println("Welcome to the Silver Dollar Game!");
        System.out.println("Coins are counted from the left, starting at 0.");
        System.out.println("Player " + game.currentPlayer() + " goes first.");
        System.out.println(game);
        while (true) {
            System.out.println("Player " + game.currentPlayer() + ", enter a coin and a number of spaces:");
            if (!console.hasNextLine()) {
                break;
            }
            Scanner move = new Scanner(console.nextLine());
            boolean moved;
            try {
                moved = game.play(move.nextInt(), move.nextInt());
            } catch (java.util.NoSuchElementException e) {
                moved = false; // the line didn't have two ints
            }
            if (!moved) {
                System.out.println("Sorry, that is not a legal move.");
                continue;
            }
            System.out.println(game);
            if (game.isGameOver()) {
                System.out.println("Player " + game.currentPlayer() + " wins!");
                break;
            }
            game.switchPlayer();
        }
    }
}
