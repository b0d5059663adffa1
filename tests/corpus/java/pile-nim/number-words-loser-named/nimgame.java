// Sample submission, written for CS1 Labs.
import java.util.Scanner;

// nim, with a variable for each heap
public class nimgame
{
	static int one, two, three, four;

	// reads a number
	static int read()
	{
		Scanner sc = new Scanner(System.in);
		return sc.nextInt();
	}

	// a random size from 4 to 8
	static int newHeap()
	{
		return (int) (4 + Math.random() * 5);
	}

	// sticks in a heap (0 if there is no such heap)
	static int sizeOf(int heap)
	{
		switch (heap)
		{
			case 1: return one;
			case 2: return two;
			case 3: return three;
			case 4: return four;
			default: return 0;
		}
	}

	// shows all four heaps
	static void printHeaps()
	{
		String[] words = {"one", "two", "three", "four"};
		for (int heap = 1; heap <= 4; heap++)
		{
			for (int i = 0; i < sizeOf(heap); i++)
				System.out.print("|");
			System.out.println(" heap " + words[heap - 1] + ": " + sizeOf(heap));
		}
	}

	// one go; it just asks again until the answer works
	static void go(int player)
	{
		int heap, amount;
		do
		{
			System.out.println("Player " + player + ", enter a heap number:");
			heap = read();
		} while (sizeOf(heap) == 0);
		do
		{
			System.out.println("Enter how many sticks to take:");
			amount = read();
		} while (amount < 1 || amount > sizeOf(heap));

		if (heap == 1)
			one -= amount;
		else if (heap == 2)
			two -= amount;
		else if (heap == 3)
			three -= amount;
		else
			four -= amount;
	}

	public static void main(String[] args)
	{
		int firstScore = 0, secondScore = 0;
		int answer = 1;
		while (answer == 1)
		{
			one = newHeap();
			two = newHeap();
			three = newHeap();
			four = newHeap();
			printHeaps();
			int player = 2;
			while (one + two + three + four != 0)
			{
				player = player % 2 + 1;
				go(player);
				printHeaps();
			}
			System.out.println("Player " + player + " loses! Congratulations to the other player.");
			if (player == 1)
				secondScore++;
			else
				firstScore++;
			System.out.println("Enter 1 to play again or 2 to quit:");
			answer = read();
		}
		System.out.println("Player 1 wins: " + firstScore);
		System.out.println("Player 2 wins: " + secondScore);
	}
}
