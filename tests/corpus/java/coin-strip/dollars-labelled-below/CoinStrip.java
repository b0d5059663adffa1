// Sample submission, written for CS1 Labs.
import java.util.ArrayList;
import java.util.Collections;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;
import java.util.Scanner;

/*
 * CoinStrip
 * I put the coins and the blanks in a list and shuffle it to get a board.
 */
public class CoinStrip implements TwoPlayerGame
{
	private static final String COIN = "$";
	private static final String BLANK = " ";
	private ArrayList<String> squares;
	private int coinCount;
	private char player = 'A';

	public CoinStrip()
	{
		coinCount = (int) (Math.random() * 3) + 3;
		squares = new ArrayList<String>();
		for (int i = 0; i < coinCount; i++)
			squares.add(COIN);
		for (int i = 0; i < 7; i++)
			squares.add(BLANK);
		while (isGameOver())
			Collections.shuffle(squares);
	}

	// over when the first blank comes after all of the coins
	public boolean isGameOver()
	{
		return squares.indexOf(BLANK) == coinCount;
	}

	public void switchPlayer()
	{
		player = (player == 'A') ? 'B' : 'A';
	}

	// moves the coin if it can, otherwise says why not
	public boolean tryMove(int cn, int ns)
	{
		if (cn < 1 || cn > coinCount)
		{
			System.out.println("There is no coin " + cn + ".");
			return false;
		}
		if (ns <= 0)
		{
			System.out.println("Coins must go at least 1 space to the left.");
			return false;
		}
		int from = -1;
		int found = 0;
		while (found < cn)
		{
			from++;
			if (squares.get(from).equals(COIN))
				found++;
		}
		if (from - ns < 0)
		{
			System.out.println("The coin would fall off the strip.");
			return false;
		}
		if (squares.subList(from - ns, from).contains(COIN))
		{
			System.out.println("Another coin is in the way.");
			return false;
		}
		Collections.swap(squares, from, from - ns);
		return true;
	}

	// the coin numbers go underneath
	public String toString()
	{
		String top = "";
		String bottom = "";
		int number = 1;
		for (String square : squares)
		{
			top += "[" + square + "]";
			if (square.equals(COIN))
				bottom += " " + (number++) + " ";
			else
				bottom += "   ";
		}
		return top + "\n" + bottom;
	}

	// keeps asking until a move works
	public void takeTurn(Scanner input)
	{
		System.out.print("Player " + player + " >> ");
		while (true)
		{
			try
			{
				int cn = input.nextInt();
				int ns = input.nextInt();
				if (tryMove(cn, ns))
					return;
			}
			catch (InputMismatchException e)
			{
				input.nextLine();
				System.out.println("Whole numbers only.");
			}
			System.out.print("Try again >> ");
		}
	}

	public static void main(String[] args)
	{
		Scanner input = new Scanner(System.in);
		CoinStrip game = new CoinStrip();
		System.out.println("$$$$$ SILVER DOLLAR $$$$$");
		System.out.println("Moves look like <cn> <ns>. The last player to move wins.");
		System.out.println(game);
		try
		{
			while (true)
			{
				game.takeTurn(input);
				System.out.println(game);
				if (game.isGameOver())
					break;
				game.switchPlayer();
			}
			System.out.println("No moves left. Congratulations Player " + game.player + ", you are the winner!");
		}
		catch (NoSuchElementException e)
		{
			// someone pressed control D
			System.out.println("Goodbye.");
		}
	}
}
