import java.util.ArrayList;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Scanner;

// gaps.get(i) is how many empty squares are just left of coin i+1
public class CoinStrip implements TwoPlayerGame {
	private static final Scanner INPUT = new Scanner(System.in);
	protected ArrayList<Integer> gaps = new ArrayList<>();
	protected int tail = 0;
	private int turns = 0;

	public CoinStrip() {
		Random r = new Random();
		int coins = r.nextInt(4) + 3;
		gaps.add(r.nextInt(3) + 1);
		while (gaps.size() < coins) {
			gaps.add(r.nextInt(4));
		}
	}

	@Override
	public boolean isValidMove(int cn, int ns) {
		return cn >= 1 && cn <= gaps.size() && ns > 0 && ns <= gaps.get(cn - 1);
	}

	@Override
	public void makeMove(int cn, int ns) {
		gaps.set(cn - 1, gaps.get(cn - 1) - ns);
		if (cn < gaps.size()) {
			gaps.set(cn, gaps.get(cn) + ns);
		} else {
			tail += ns;
		}
		turns++;
	}

	@Override
	public boolean isGameOver() {
		for (int g : gaps) {
			if (g > 0) {
				return false;
			}
		}
		return true;
	}

	private void draw() {
		StringBuilder top = new StringBuilder("Strip: ");
		StringBuilder under = new StringBuilder("Coin:  ");
		for (int i = 0; i < gaps.size(); i++) {
			top.append("_ ".repeat(gaps.get(i))).append("$ ");
			under.append("  ".repeat(gaps.get(i))).append(i + 1).append(" ");
		}
		System.out.println("\n" + top + "_ ".repeat(tail));
		System.out.println(under);
	}

	private void takeTurn() {
		System.out.println("It is player " + (turns % 2 + 1) + "'s turn.");
		while (true) {
			try {
				System.out.print("Which coin, and how many squares? ");
				int cn = INPUT.nextInt();
				int ns = INPUT.nextInt();
				if (isValidMove(cn, ns)) {
					makeMove(cn, ns);
					return;
				}
				System.out.println("Sorry, that breaks the rules.");
			} catch (InputMismatchException e) {
				INPUT.nextLine();
				System.out.println("Oops, that was not a pair of integers.");
			}
		}
	}

	public static void main(String[] args) {
		CoinStrip strip = new CoinStrip();
		try {
			strip.draw();
			while (!strip.isGameOver()) {
				strip.takeTurn();
				strip.draw();
			}
			System.out.println("Congratulations player " + (2 - strip.turns % 2) + ", you won in " + strip.turns + " turns!");
		} catch (NoSuchElementException e) {
			System.out.println("Input ended, bye.");
		}
	}
}
