// Sample submission, written for CS1 Labs.
import java.io.*;
import java.util.Random;

// The four heaps of sticks.
class Heaps {
   private int[] sticks = new int[5]; // slot 0 is not used

   Heaps() {
      Random dice = new Random();
      for (int heap = 1; heap <= 4; heap++) {
         sticks[heap] = dice.nextInt(5) + 4;
      }
   }

   // Sticks in one heap, or 0 for a heap that doesn't exist.
   int size(int heap) {
      return heap >= 1 && heap <= 4 ? sticks[heap] : 0;
   }

   void remove(int heap, int count) {
      sticks[heap] -= count;
   }

   int total() {
      return sticks[1] + sticks[2] + sticks[3] + sticks[4];
   }

   public String toString() {
      return "H1=" + sticks[1] + " H2=" + sticks[2] + " H3=" + sticks[3] + " H4=" + sticks[4];
   }
}

// Runs the games. With one stick left the next player has lost, so we stop there.
class NimReferee {
   static BufferedReader stdin = new BufferedReader(new InputStreamReader(System.in));

   static int askInt(String prompt) throws IOException {
      System.out.print(prompt);
      return Integer.parseInt(stdin.readLine().trim());
   }

   public static void main(String[] args) throws IOException {
      int[] gamesWon = new int[3];
      while (true) {
         Heaps heaps = new Heaps();
         System.out.println(heaps);
         int player = 2;
         while (heaps.total() > 1) {
            player = 3 - player;
            System.out.println("Player " + player + "'s turn");
            int heap = askInt("Heap: ");
            while (heaps.size(heap) == 0) {
               heap = askInt("Pick a heap from 1 to 4 that still has sticks: ");
            }
            int count = askInt("Sticks: ");
            while (count < 1 || count > heaps.size(heap)) {
               count = askInt("Pick from 1 to " + heaps.size(heap) + " sticks: ");
            }
            heaps.remove(heap, count);
            System.out.println(heaps);
         }

         // "you" is the player who has just moved
         if (heaps.total() == 1) {
            System.out.println("You left only one stick, so I declare you the winner. Congratulations!");
            gamesWon[player]++;
         } else {
            System.out.println("You took the last stick, so you lose. I congratulate your opponent!");
            gamesWon[3 - player]++;
         }

         System.out.print("Do you want a new game (y or n)? ");
         if (!stdin.readLine().trim().equalsIgnoreCase("y")) {
            System.out.println("Games won by Player 1: " + gamesWon[1]);
            System.out.println("Games won by Player 2: " + gamesWon[2]);
            System.exit(0);
         }
      }
   }
}
