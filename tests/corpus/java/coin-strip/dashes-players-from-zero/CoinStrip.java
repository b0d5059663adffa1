// Sample submission, written for CS1 Labs.
import java.util.InputMismatchException;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** Stores how many empty squares are in front of each coin. Coins count from 0. */
public class CoinStrip implements TwoPlayerGame
{
    private int[] gaps; // the extra last slot is the space after the last coin
    private int coins;
    private int player;

    public CoinStrip()
    {
        coins = 3 + (int) (Math.random() * 4);
        gaps = new int[coins + 1];
        while (isGameOver())
        {
            for (int i = 0; i <= coins; i++)
            {
                gaps[i] = (int) (Math.random() * 4);
            }
        }
    }

    public int getPlayer()
    {
        return player;
    }

    /** The move has to fit in the coin's gap. */
    public boolean isValidMove(int coin, int amount)
    {
        return coin >= 0 && coin < coins && amount > 0 && amount <= gaps[coin];
    }

    /** One gap shrinks and the next one grows. */
    public void takeATurn(int coin, int amount)
    {
        gaps[coin] -= amount;
        gaps[coin + 1] += amount;
        player = (player + 1) % 2;
    }

    /** The game is over when no coin has a gap. */
    public boolean isGameOver()
    {
        for (int i = 0; i < coins; i++)
        {
            if (gaps[i] > 0)
            {
                return false;
            }
        }
        return true;
    }

    public String toString()
    {
        StringBuilder board = new StringBuilder();
        for (int i = 0; i < coins; i++)
        {
            board.append("-|".repeat(gaps[i])).append(i).append("|");
        }
        return board + "-|".repeat(gaps[coins]);
    }

    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        CoinStrip game = new CoinStrip();
        System.out.println(game);
        while (!game.isGameOver())
        {
            try
            {
                System.out.println("Player " + game.getPlayer() + ", pick a coin:");
                int coin = scan.nextInt();
                System.out.println("Move it how many spaces?");
                int amount = scan.nextInt();
                if (game.isValidMove(coin, amount))
                {
                    game.takeATurn(coin, amount);
                    System.out.println(game);
                }
                else
                {
                    System.out.println("Invalid move!");
                }
            }
            catch (InputMismatchException e)
            {
                scan.nextLine(); // flush the bad input
                System.out.println("Invalid input, please use whole numbers.");
            }
            catch (NoSuchElementException e)
            {
                return; // the input was closed
            }
        }
        System.out.println("Game over. Player " + (1 - game.getPlayer()) + " is the winner.");
    }
}
