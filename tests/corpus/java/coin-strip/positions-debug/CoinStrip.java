// Sample submission, written for CS1 Labs.
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

// Silver Dollar Game from Bailey ch. 3
public class CoinStrip implements TwoPlayerGame {

    public static final int SIZE = 15;
    private int[] positions;
    private int currentPlayer;

    // post: makes a board with 3 to 6 coins that is not won yet
    public CoinStrip() {
        Random rand = new Random();
        positions = new int[rand.nextInt(4) + 3];
        currentPlayer = 1;
        boolean good = false;
        while (!good) {
            for (int i = 0; i < positions.length; i++) {
                positions[i] = rand.nextInt(SIZE);
            }
            Arrays.sort(positions);
            good = !isGameOver();
            for (int i = 1; i < positions.length; i++) {
                if (positions[i] == positions[i - 1]) {
                    good = false; // two on the same square
                }
            }
        }
    }

    public int getPlayer() {
        return currentPlayer;
    }

    // post: true if the coin can go that far
    public boolean isValidMove(int coin, int spaces) {
        if (coin < 1) return false;
        if (coin > positions.length) return false;
        if (spaces < 1) return false;
        int target = positions[coin - 1] - spaces;
        if (target < 0) return false;
        if (coin > 1 && target <= positions[coin - 2]) return false;
        return true;
    }

    // pre: the move is valid
    public void takeATurn(int coin, int spaces) {
        positions[coin - 1] -= spaces;
        currentPlayer = 3 - currentPlayer;
    }

    // post: true if every coin is home
    public boolean isGameOver() {
        for (int i = 0; i < positions.length; i++) {
            if (positions[i] != i) return false;
        }
        return true;
    }

    // post: prints the square numbers and the coins under them
    public void displayBoard() {
        System.out.println("positions: " + Arrays.toString(positions)); // TODO take out
        System.out.print("Square ");
        for (int i = 0; i < SIZE; i++) {
            System.out.printf("%3d", i);
        }
        System.out.print("\nCoin   ");
        int next = 0;
        for (int i = 0; i < SIZE; i++) {
            if (next < positions.length && positions[next] == i) {
                next++;
                System.out.print("  " + next);
            } else {
                System.out.print("  -");
            }
        }
        System.out.println("\n");
    }

    public static void main(String[] args) {
        CoinStrip board = new CoinStrip();
        Scanner console = new Scanner(System.in);
        board.displayBoard();
        while (!board.isGameOver()) {
            System.out.println("It is Player " + board.getPlayer() + "'s turn.");
            System.out.print("Enter move: ");
            if (!console.hasNextLine()) return;
            // a second scanner just for this line
            Scanner line = new Scanner(console.nextLine());
            int coin = -1;
            int spaces = -1;
            if (line.hasNextInt()) coin = line.nextInt();
            if (line.hasNextInt()) spaces = line.nextInt();
            if (!line.hasNext() && board.isValidMove(coin, spaces)) {
                board.takeATurn(coin, spaces);
                board.displayBoard();
            } else {
                System.out.println("Invalid move, please re-enter.");
            }
        }
        System.out.println("Player " + board.getPlayer() + " has no moves left.");
        System.out.println("Winner: Player " + (3 - board.getPlayer()));
    }
}
