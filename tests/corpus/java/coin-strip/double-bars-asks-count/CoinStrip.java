// Sample submission, written for CS1 Labs.
import java.util.Scanner;

/*
 * Silver Dollar Game. A 0 is an empty square and other numbers are coins.
 */
public class CoinStrip implements TwoPlayerGame
{
	private static Scanner input = new Scanner(System.in);
	private int[] squares;
	private int numberOfCoins;

	/* Lines the coins up and then mixes the whole strip. */
	public CoinStrip(int coins)
	{
		numberOfCoins = coins;
		squares = new int[coins * 2 + 1];
		for (int i = 0; i < coins; i++)
		{
			squares[i] = i + 1;
		}
		while (isGameOver())
		{
			for (int i = 0; i < squares.length; i++)
			{
				swap(i, (int) (Math.random() * squares.length));
			}
		}
	}

	private void swap(int first, int second)
	{
		int saved = squares[first];
		squares[first] = squares[second];
		squares[second] = saved;
	}

	public void showBoard()
	{
		for (int i = 0; i < squares.length; i++)
		{
			System.out.print("| " + squares[i] + " |");
		}
		System.out.println();
	}

	/* Asks for a coin and a distance until they make a legal move. */
	public void takeTurn(int player)
	{
		System.out.println("It is Player " + player + "'s turn.");
		while (true)
		{
			long coin = getNumber("Which coin?");
			long spaces = getNumber("How many spaces to the left?");
			for (int i = 0; i < squares.length; i++)
			{
				if (coin > 0 && squares[i] == coin && pathIsClear(i, spaces))
				{
					swap(i, i - (int) spaces);
					return;
				}
			}
			System.out.println("That move is illegal. Please try again.");
		}
	}

	/* Checks the squares that a coin would pass over and land on. */
	private boolean pathIsClear(int start, long spaces)
	{
		boolean clear = spaces > 0 && spaces <= start;
		for (int step = 1; clear && step <= spaces; step++)
		{
			clear = squares[start - step] == 0;
		}
		return clear;
	}

	/* Counts the coins that are packed against the left end. */
	public boolean isGameOver()
	{
		int packed = 0;
		while (squares[packed] != 0)
		{
			packed++;
		}
		return packed == numberOfCoins;
	}

	/* Skips anything that is not a number. */
	private static long getNumber(String question)
	{
		System.out.println(question);
		while (input.hasNext())
		{
			if (input.hasNextLong())
			{
				return input.nextLong();
			}
			input.next();
			if (input.hasNextLine())
			{
				input.nextLine();
			}
			System.out.println("That is not a number I can use. " + question);
		}
		System.exit(0);
		return 0;
	}

	public static void main(String[] args)
	{
		long wanted = 0;
		while (wanted < 3 || wanted > 7)
		{
			wanted = getNumber("How many coins would you like (3 to 7)? I may add a few.");
		}
		CoinStrip game = new CoinStrip((int) wanted + (int) (Math.random() * 3));
		int player = 2;
		game.showBoard();
		while (game.isGameOver() == false)
		{
			player = 3 - player;
			game.takeTurn(player);
			game.showBoard();
		}
		System.out.println("Player " + player + " has won. Thanks for playing!");
	}
}
