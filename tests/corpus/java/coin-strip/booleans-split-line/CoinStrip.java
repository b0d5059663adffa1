import java.util.*;

public class CoinStrip implements TwoPlayerGame
{
  private boolean[] strip = new boolean[14];
  private int numCoins;

  public CoinStrip()
  {
    numCoins = (int) (Math.random() * 4) + 3;
    while (true)
    {
      Arrays.fill(strip, false);
      int placed = 0;
      while (placed < numCoins)
      {
        int r = (int) (Math.random() * strip.length);
        if (!strip[r]) { strip[r] = true; placed++; }
      }
      if (!isGameOver()) break;
    }
  }

  // square that holds coin n (coins count from 0), -1 if there is none
  private int find(int n)
  {
    int seen = 0;
    for (int i = 0; i < strip.length; i++)
      if (strip[i] && seen++ == n) return i;
    return -1;
  }

  public boolean isValidMove(int n, int dist)
  {
    int from = find(n);
    if (from == -1 || dist <= 0) return false;
    if (dist > from) return false;
    for (int i = from - dist; i < from; i++)
      if (strip[i]) return false;
    return true;
  }

  public void makeMove(int n, int dist)
  {
    int from = find(n);
    strip[from] = false;
    strip[from - dist] = true;
  }

  public boolean isGameOver()
  {
    for (int i = 0; i < numCoins; i++)
      if (!strip[i]) return false;
    return true;
  }

  public void displayBoard()
  {
    int label = 0;
    for (boolean b : strip) System.out.print(b ? "[" + label++ + "]" : "[ ]");
    System.out.println();
  }

  public static void main(String[] args)
  {
    CoinStrip cs = new CoinStrip();
    Scanner kb = new Scanner(System.in);
    boolean first = true;
    System.out.println("SILVER DOLLAR GAME");
    System.out.println("A move is the coin's number, then how far left it goes.");
    cs.displayBoard();
    while (!cs.isGameOver())
    {
      System.out.print((first ? "Player 1" : "Player 2") + " > ");
      if (!kb.hasNextLine()) return;
      String[] parts = kb.nextLine().trim().split("\\s+");
      int n, dist;
      try
      {
        n = Integer.parseInt(parts[0]);
        dist = Integer.parseInt(parts[1]);
      }
      catch (NumberFormatException | ArrayIndexOutOfBoundsException e)
      {
        System.out.println("I need two whole numbers.");
        continue;
      }
      if (parts.length > 2 || !cs.isValidMove(n, dist))
      {
        System.out.println("You can't do that.");
        continue;
      }
      cs.makeMove(n, dist);
      cs.displayBoard();
      if (!cs.isGameOver()) first = !first;
    }
    System.out.println("No moves left. " + (first ? "Player 1" : "Player 2") + " is the winner.");
  }
}
