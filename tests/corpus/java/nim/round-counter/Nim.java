// Sample submission, written for CS1 Labs.
// Nim.java
// Two people take turns picking up beans.

import java.util.*;

public class Nim {

	private static Scanner reader = new Scanner(System.in);

	public static void main(String[] args) {
		String[] names = new String[2];
		for (int i = 0; i < 2; i++) {
			System.out.println("What is your name, Player " + (i + 1) + "?");
			names[i] = reader.nextLine().trim();
		}
		System.out.println("Hello " + names[0] + " and " + names[1] + ".");

		int total = 0;
		while (total < 1) {
			System.out.println("How many beans should be in the pile?");
			total = readNumber();
		}

		int turnNumber = 0;
		while (total != 0) {
			System.out.println();
			System.out.println("== Turn #" + (turnNumber + 1) + " ==");
			int taken = turn(names[turnNumber % 2], total);
			System.out.println(total + " - " + taken + " = " + (total - taken));
			total -= taken;
			turnNumber++;
		}

		// turnNumber already went up so go back one
		String winner = names[(turnNumber - 1) % 2];
		String loser = names[turnNumber % 2];
		System.out.println();
		System.out.println("GAME OVER. " + winner + " beats " + loser + ". Well done " + winner + "!");
	}

	// One players turn. Only returns once the amount is allowed.
	public static int turn(String player, int remaining) {
		while (true) {
			System.out.println("There are " + remaining + " bean(s) remaining.");
			System.out.println(player + ", enter the amount to pick up (1-3):");
			int amount = readNumber();
			if (amount <= 0) {
				System.out.println("You have to pick up at least one bean.");
			} else if (amount >= 4) {
				System.out.println("Dont be greedy, three is the limit.");
			} else if (amount > remaining) {
				System.out.println("You can only pick up beans that are there.");
			} else {
				return amount;
			}
		}
	}

	// Reads a line as a number, gives -1 if it wasnt one
	public static int readNumber() {
		try {
			return Integer.parseInt(reader.nextLine().trim());
		} catch (NumberFormatException e) {
			return -1;
		}
	}
}
