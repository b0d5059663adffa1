// Sample submission, written for CS1 Labs.
// exercise 13, nim with 4 piles
import java.util.ArrayList;
import java.util.InputMismatchException;
import java.util.Scanner;

public class PileNim {

	private ArrayList<Integer> piles = new ArrayList<>();

	// sets up new random piles
	public PileNim() {
		while (piles.size() < 4) {
			int size = (int) (Math.random() * 9);
			if (size >= 4) { // throw away the small ones
				piles.add(size);
			}
		}
	}

	// adds up all the piles
	public int sticksLeft() {
		int sum = 0;
		for (int size : piles) {
			sum += size;
		}
		return sum;
	}

	public String toString() {
		String picture = "";
		for (int i = 0; i < piles.size(); i++) {
			picture += "Pile #" + i + " (" + piles.get(i) + ")\t" + "*".repeat(piles.get(i)) + "\n";
		}
		return picture;
	}

	// gets a number from low to high
	public static int getBetween(Scanner scan, String prompt, int low, int high) {
		while (true) {
			System.out.print(prompt + " [" + low + "-" + high + "] ");
			try {
				int number = scan.nextInt();
				if (number >= low && number <= high) {
					return number;
				}
				System.out.println("Out of range.");
			} catch (InputMismatchException e) {
				scan.next();
				System.out.println("Not a number.");
			}
		}
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int p1Wins = 0;
		int p2Wins = 0;
		char answer = 'Y';
		System.out.println("Lets play Nim. Make the other person take the last stick to win.");
		while (answer == 'Y') {
			PileNim game = new PileNim();
			int moves = 0;
			System.out.println(game);
			while (game.sticksLeft() > 0) {
				String who = "P" + (moves % 2 + 1);
				int pile = getBetween(scan, who + " - pile number?", 0, 3);
				while (game.piles.get(pile) == 0) {
					System.out.println("That one is allready empty.");
					pile = getBetween(scan, who + " - pile number?", 0, 3);
				}
				int amount = getBetween(scan, who + " - sticks to take?", 1, game.piles.get(pile));
				game.piles.set(pile, game.piles.get(pile) - amount);
				moves++;
				System.out.println("DEBUG moves=" + moves + " total=" + game.sticksLeft());
				System.out.println(game);
			}
			// an even number of moves means P2 went last
			if (moves % 2 == 0) {
				System.out.println("P2 loses, so P1 wins. Nice job P1!");
				p1Wins++;
			} else {
				System.out.println("P1 loses, so P2 wins. Nice job P2!");
				p2Wins++;
			}
			System.out.print("New game? Y/N ");
			answer = scan.next().toUpperCase().charAt(0);
		}
		System.out.println("Final score: P1 " + p1Wins + " - P2 " + p2Wins);
	}
}
