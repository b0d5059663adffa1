// Sample submission, written for CS1 Labs.
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** A strip of Coin objects, numbered from 1. Empty squares show as 0. */
public class CoinStrip implements TwoPlayerGame {
   private final List<Coin> coins = new ArrayList<>();
   private final Scanner keys = new Scanner(System.in);
   private final int width;

   /** Spaces out 3 to 5 coins. */
   public CoinStrip() {
      Random random = new Random();
      int howMany = random.nextInt(3) + 3;
      int square = -1;
      for (int i = 0; i < howMany; i++) {
         square += random.nextInt(3) + 1;
         if (i == howMany - 1 && square == i) {
            square++; // otherwise the game would already be won
         }
         coins.add(new Coin(square));
      }
      width = square + 2;
   }

   public int pieceCount() {
      return coins.size();
   }

   /** The distance to the coin before, or to the edge. */
   public int maxMove(int piece) {
      int limit = piece == 1 ? 0 : coins.get(piece - 2).getSquare() + 1;
      return coins.get(piece - 1).getSquare() - limit;
   }

   public void advance(int piece, int spaces) {
      coins.get(piece - 1).moveLeft(spaces);
   }

   /** Done when every coin is stuck. */
   public boolean isGameOver() {
      int totalRoom = 0;
      for (int piece = 1; piece <= pieceCount(); piece++) {
         totalRoom += maxMove(piece);
      }
      return totalRoom == 0;
   }

   /** Prints one little box for each square. */
   private void printStrip() {
      int[] labels = new int[width];
      for (int i = 0; i < coins.size(); i++) {
         labels[coins.get(i).getSquare()] = i + 1;
      }
      for (int label : labels) {
         System.out.printf("| %d | ", label);
      }
      System.out.println();
   }

   /** Reads a number from 1 to max. Anything else uses up the line and gives 0. */
   private int readUpTo(int max) {
      int number = 0;
      if (keys.hasNextInt()) {
         number = keys.nextInt();
      } else if (keys.hasNext()) {
         keys.next();
      } else {
         System.exit(0);
      }
      if (number >= 1 && number <= max) {
         return number;
      }
      if (keys.hasNextLine()) {
         keys.nextLine();
      }
      return 0;
   }

   /** Settles on a coin first, then on a distance. */
   private void oneTurn(String who) {
      System.out.print(who + ", select a coin: ");
      int piece = readUpTo(pieceCount());
      while (piece == 0 || maxMove(piece) == 0) {
         if (piece != 0 && keys.hasNextLine()) {
            keys.nextLine(); // the distance may have been typed already
         }
         System.out.print("That coin can't be moved. Select another coin: ");
         piece = readUpTo(pieceCount());
      }
      System.out.print("Number of spaces to move: ");
      int spaces = readUpTo(maxMove(piece));
      while (spaces == 0) {
         System.out.print("Illegal distance. Number of spaces to move: ");
         spaces = readUpTo(maxMove(piece));
      }
      advance(piece, spaces);
   }

   public static void main(String[] args) {
      CoinStrip strip = new CoinStrip();
      String who = "Player Two";
      strip.printStrip();
      while (!strip.isGameOver()) {
         who = who.equals("Player One") ? "Player Two" : "Player One";
         strip.oneTurn(who);
         strip.printStrip();
      }
      System.out.println(who + " wins the game!");
   }
}
