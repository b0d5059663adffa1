// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

// Players pick a coin by the number of the square it is on, counting from 1.
public class CoinStrip implements TwoPlayerGame
{
   private static final Scanner IN = new Scanner(System.in);
   private boolean[] hasCoin;   // slot 0 is not used
   private int squares;

   // flips for each square until the board is playable
   public CoinStrip()
   {
      Random flip = new Random();
      squares = 10 + flip.nextInt(5);
      hasCoin = new boolean[squares + 1];
      int total;
      do
      {
         total = 0;
         for (int square = 1; square <= squares; square++)
         {
            hasCoin[square] = flip.nextInt(3) == 0;
            if (hasCoin[square])
               total++;
         }
      } while (total < 3 || isGameOver());
   }

   // square numbers on top, then the boxes
   public void draw()
   {
      for (int square = 1; square <= squares; square++)
         System.out.printf(" %2d ", square);
      System.out.println();
      System.out.println("-".repeat(4 * squares + 1));
      for (int square = 1; square <= squares; square++)
         System.out.print(hasCoin[square] ? "| $ " : "|   ");
      System.out.println("|");
      System.out.println("-".repeat(4 * squares + 1));
   }

   // there must be a coin to move and a clear path
   public boolean canMove(int from, int by)
   {
      if (from < 1 || from > squares || !hasCoin[from] || by < 1 || by >= from)
         return false;
      for (int step = 1; step <= by; step++)
         if (hasCoin[from - step])
            return false;
      return true;
   }

   public void slide(int from, int by)
   {
      hasCoin[from] = false;
      hasCoin[from - by] = true;
   }

   // over when nothing can go even one square
   public boolean isGameOver()
   {
      for (int square = 1; square <= squares; square++)
         if (canMove(square, 1))
            return false;
      return true;
   }

   // the next word as a number, or 0 if it isn't one
   private static int nextNumber()
   {
      if (!IN.hasNext())
         System.exit(0);
      try
      {
         return Integer.parseInt(IN.next());
      }
      catch (NumberFormatException e)
      {
         return 0;
      }
   }

   // forgets the rest of the line after a mistake
   private static void flush()
   {
      if (IN.hasNextLine())
         IN.nextLine();
   }

   public static void main(String[] args)
   {
      CoinStrip game = new CoinStrip();
      int player = 2;
      game.draw();
      while (!game.isGameOver())
      {
         player = (player == 1) ? 2 : 1;
         System.out.printf("Player %d, which square is your coin on? ", player);
         int from = nextNumber();
         while (!game.canMove(from, 1))
         {
            flush();
            System.out.println("There is no coin there that can move.");
            System.out.printf("Player %d, which square is your coin on? ", player);
            from = nextNumber();
         }

         // the coin is fine, so only the distance is asked again
         System.out.print("How many squares to the left? ");
         int by = nextNumber();
         while (!game.canMove(from, by))
         {
            flush();
            System.out.println("The coin can't move that distance.");
            System.out.print("How many squares to the left? ");
            by = nextNumber();
         }
         game.slide(from, by);
         game.draw();
      }
      System.out.printf("Player %d made the last move and wins!%n", player);
   }
}
