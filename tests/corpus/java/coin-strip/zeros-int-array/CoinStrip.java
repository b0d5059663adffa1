// Sample submission, written for CS1 Labs.
import java.util.*;

// coin strip game
// board is an int array, 0 is a empty square and anything else is the coins number
public class CoinStrip implements TwoPlayerGame {
    private int[] board;
    private int coins;
    private static boolean playerOnesTurn = true;

    public CoinStrip() {
        Random random = new Random();
        // flip a coin for every square, start over if the board is no good
        while (coins < 3 || coins > 7 || isGameOver()) {
            board = new int[10 + random.nextInt(4)];
            coins = 0;
            for (int i = 0; i < board.length; i++) {
                if (random.nextBoolean()) {
                    coins++;
                    board[i] = coins;
                }
            }
        }
    }

    // looks for a coin with an empty square before it
    public boolean isGameOver() {
        boolean over = true;
        for (int i = 1; i < board.length; i++) {
            if (board[i] != 0 && board[i - 1] == 0) {
                over = false;
            }
        }
        return over;
    }

    // where is the coin
    private int indexOf(int coin) {
        int index = 0;
        while (board[index] != coin) {
            index++;
        }
        return index;
    }

    // walks left one square at a time to see if it hits something
    public boolean checkMove(int coin, int spaces) {
        if (coin <= 0 || coin > coins || spaces <= 0) {
            return false;
        }
        int at = indexOf(coin);
        for (int step = 0; step < spaces; step++) {
            at--;
            if (at < 0 || board[at] != 0) {
                return false;
            }
        }
        return true;
    }

    public void moveCoin(int coin, int spaces) {
        int old = indexOf(coin);
        board[old] = 0;
        board[old - spaces] = coin;
    }

    public void printBoard() {
        System.out.println("Current board: " + Arrays.toString(board));
    }

    // reads a token, anything thats not an int turns into -1
    private static int readInt(Scanner scan) {
        if (scan.hasNextInt()) {
            return scan.nextInt();
        }
        if (scan.hasNext()) {
            scan.next();
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        CoinStrip c = new CoinStrip();
        System.out.println("INSTRUCTIONS");
        System.out.println("1. Zeros are empty squares, the other numbers are coins");
        System.out.println("2. Coins only go left and cant jump or share");
        System.out.println("3. Whoever moves last wins");
        System.out.println("==========================================");
        c.printBoard();
        while (c.isGameOver() == false) {
            if (playerOnesTurn) {
                System.out.println("PLAYER ONE which coin and how many spaces?");
            } else {
                System.out.println("PLAYER TWO which coin and how many spaces?");
            }
            if (!scan.hasNext()) {
                return;
            }
            int coin = readInt(scan);
            int spaces = -1;
            if (coin != -1) {
                spaces = readInt(scan);
            }
            if (scan.hasNextLine()) {
                scan.nextLine(); // throw out the rest
            }
            if (c.checkMove(coin, spaces)) {
                System.out.println("Good move!");
                c.moveCoin(coin, spaces);
                playerOnesTurn = !playerOnesTurn;
            } else {
                System.out.println("Not a legal move, you get another try");
            }
            c.printBoard();
        }
        System.out.println("==========================================");
        if (playerOnesTurn) {
            System.out.println("PLAYER TWO WINS, sorry player one");
        } else {
            System.out.println("PLAYER ONE WINS, sorry player two");
        }
    }
}
