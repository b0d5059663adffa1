// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

/** Nim with a menu. The computer talks to you when it plays. */
public class Nim2
{
	private static Scanner in = new Scanner(System.in);

	/** Rolls again until the pick is possible. */
	private static int computerTurn(int total)
	{
		int grab;
		do
		{
			grab = new Random().nextInt(3) + 1;
		}
		while (grab > total);
		return grab;
	}

	/** Asks a human for a legal pick. */
	private static int turn(String who, int total)
	{
		System.out.printf("%nThe pile has %d beans.%n", total);
		while (true)
		{
			System.out.printf("%s, how many will you take? ", who);
			int grab = Integer.parseInt(in.nextLine().trim());
			if (grab < 1 || grab > 3)
				System.out.println("Invalid move: take between 1 and 3 beans.");
			else if (grab > total)
				System.out.println("Invalid move: there aren't that many beans.");
			else
				return grab;
		}
	}

	/** Asks how big the pile is. */
	private static int askTotal()
	{
		int total = 0;
		while (total <= 0)
		{
			System.out.print("Starting number of beans: ");
			total = Integer.parseInt(in.nextLine().trim());
		}
		return total;
	}

	/** One human against the computer. */
	private static void onePlayer()
	{
		System.out.print("What is your name? ");
		String human = in.nextLine();
		int total = askTotal();
		while (true)
		{
			total -= turn(human, total);
			if (total == 0)
			{
				System.out.println("You win, " + human + "! Congratulations!");
				return;
			}
			int grab = computerTurn(total);
			System.out.println("I take " + grab + ".");
			total -= grab;
			if (total == 0)
			{
				System.out.println("I win! Better luck next time, " + human + ".");
				return;
			}
		}
	}

	/** Two humans. */
	private static void twoPlayers()
	{
		System.out.print("First player's name? ");
		String first = in.nextLine();
		System.out.print("Second player's name? ");
		String second = in.nextLine();
		int total = askTotal();
		boolean firstMoved = false;
		while (total > 0)
		{
			firstMoved = !firstMoved;
			total -= turn(firstMoved ? first : second, total);
		}
		System.out.println("You win, " + (firstMoved ? first : second) + "! Congratulations!");
	}

	public static void main(String[] args)
	{
		System.out.println("1) One player (against the computer)");
		System.out.println("2) Two players");
		String choice = "";
		while (!choice.equals("1") && !choice.equals("2"))
		{
			System.out.print("Choose a mode: ");
			choice = in.nextLine().trim();
		}
		if (choice.equals("1"))
			onePlayer();
		else
			twoPlayers();
	}
}
