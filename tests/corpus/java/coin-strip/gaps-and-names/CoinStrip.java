// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

/**
 * Instead of the squares I store the gap in front of each coin.
 * Moving a coin makes its gap smaller and the next gap bigger.
 */
public class CoinStrip implements TwoPlayerGame {

   private int[] gaps; // the extra one at the end is the empty squares on the right
   private int total;

   public CoinStrip() {
      Random dice = new Random();
      total = 3 + dice.nextInt(3);
      gaps = new int[total + 1];
      for (int i = 0; i < total; i++) {
         gaps[i] = dice.nextInt(4);
      }
      if (isGameOver()) {
         gaps[dice.nextInt(total)] = 2; // make sure there is something to do
      }
   }

   /** A coin can move as far as its gap. */
   public boolean canMove(int coin, int steps) {
      return coin >= 1 && coin <= total && steps >= 1 && steps <= gaps[coin - 1];
   }

   /** Slides the coin left. */
   public void doMove(int coin, int steps) {
      gaps[coin - 1] -= steps;
      gaps[coin] += steps;
   }

   /** No gaps means no moves. */
   public boolean isGameOver() {
      int sum = 0;
      for (int i = 0; i < total; i++) {
         sum += gaps[i];
      }
      return sum == 0;
   }

   public String toString() {
      StringBuilder picture = new StringBuilder("WALL|");
      for (int i = 0; i <= total; i++) {
         for (int j = 0; j < gaps[i]; j++) {
            picture.append(" . ");
         }
         if (i < total) {
            picture.append("(" + (i + 1) + ")");
         }
      }
      return picture.toString();
   }

   public static void main(String[] args) {
      Scanner keyboard = new Scanner(System.in);
      CoinStrip strip = new CoinStrip();
      String[] team = {"Red", "Blue"};
      int up = 0;

      System.out.println("Hi! One of you is Red and the other is Blue. Red starts.");
      System.out.println("Example: 3 2 slides coin 3 two squares twoards the wall.");
      System.out.println("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
      System.out.println(strip);
      System.out.print("Your move " + team[up] + ": ");
      while (keyboard.hasNextLine()) {
         String typed = keyboard.nextLine().trim();
         // two numbers that are short enough to fit in an int
         if (!typed.matches("\\d{1,8}\\s+\\d{1,8}")) {
            System.out.println("Huh? Type the coin, a space, then the squares.");
         } else {
            int coin = Integer.parseInt(typed.split("\\s+")[0]);
            int steps = Integer.parseInt(typed.split("\\s+")[1]);
            if (!strip.canMove(coin, steps)) {
               System.out.println("Oops, thats against the rules.");
            } else {
               strip.doMove(coin, steps);
               System.out.println(team[up] + " slid coin " + coin + " left " + steps + ".");
               System.out.println("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
               System.out.println(strip);
               if (strip.isGameOver()) {
                  System.out.println("And the winner is... " + team[up] + "!!!");
                  break;
               }
               up = 1 - up;
            }
         }
         System.out.print("Your move " + team[up] + ": ");
      }
   }
}
