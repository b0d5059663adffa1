// Sample submission, written for CS1 Labs.
import java.util.Scanner;

/* Silver dollar game on an array of ones (coins) and zeros (empty squares). */
public class CoinStrip implements TwoPlayerGame {
	private static final int SIZE = 12;
	private int[] board;

	/* Drops 3 to 6 coins on random squares. */
	public void setUp() {
		int wanted = (int) (Math.random() * 4) + 3;
		do {
			board = new int[SIZE];
			int placed = 0;
			while (placed < wanted) {
				int spot = (int) (Math.random() * SIZE);
				if (board[spot] == 0) {
					board[spot] = 1;
					placed++;
				}
			}
		} while (isGameOver());
	}

	public void printBoard() {
		for (int i = 0; i < SIZE; i++) {
			System.out.print(board[i] + " ");
		}
		System.out.println();
	}

	/* Walks along the strip counting coins and the room before each. */
	public boolean tryMove(int coin, int steps) {
		int seen = 0;
		int room = 0;
		for (int i = 0; i < SIZE; i++) {
			if (board[i] == 0) {
				room++;
			} else {
				seen++;
				if (seen == coin && steps >= 1 && steps <= room) {
					board[i] = 0;
					board[i - steps] = 1;
					return true;
				}
				room = 0;
			}
		}
		return false;
	}

	/* A coin with a gap on its left can still move. */
	public boolean isGameOver() {
		for (int i = 1; i < SIZE; i++) {
			if (board[i] == 1 && board[i - 1] == 0) {
				return false;
			}
		}
		return true;
	}

	/* Keeps asking until it gets an int. */
	private static int askInt(Scanner in, String prompt) {
		System.out.print(prompt);
		while (!in.hasNextInt()) {
			if (!in.hasNext()) {
				System.exit(0);
			}
			in.next();
			if (in.hasNextLine()) {
				in.nextLine();
			}
			System.out.println("That is not a valid number.");
			System.out.print(prompt);
		}
		return in.nextInt();
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		CoinStrip strip = new CoinStrip();
		strip.setUp();
		System.out.println("Ones are coins and zeros are empty. The leftmost coin is coin 1.");
		int moves = 0;
		while (!strip.isGameOver()) {
			strip.printBoard();
			System.out.println("Player " + (moves % 2 + 1) + "'s turn.");
			int coin = askInt(in, "Coin number: ");
			int steps = askInt(in, "Spaces to move: ");
			if (strip.tryMove(coin, steps)) {
				moves++;
			} else {
				System.out.println("You can't make that move.");
			}
		}
		System.out.println("Player " + ((moves - 1) % 2 + 1) + " won the game!");
	}
}
