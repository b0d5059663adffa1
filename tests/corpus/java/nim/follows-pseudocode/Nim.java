// Sample submission, written for CS1 Labs.
import java.util.Scanner;

// Two people play nim. Whoever picks up the last bean wins.
public class Nim {
   static Scanner input = new Scanner(System.in);

   // Plays one turn and returns how many beans were picked up.
   public static int turn(String name, int beansLeft) {
      System.out.print(name + ", how many beans to pick up? (" + beansLeft + " left)  ");
      int pick = input.nextInt();
      while (pick < 1 || pick > 3 || pick > beansLeft) {
         if (pick < 1 || pick > 3) {
            System.out.println("number of beans must be 1, 2, or 3");
         } else {
            System.out.println("can't pick up more beans than are left");
         }
         System.out.print(name + ", how many beans to pick up?  ");
         pick = input.nextInt();
      }
      return pick;
   }

   public static void main(String[] args) {
      // set up the game
      System.out.print("Player 1, enter your name: ");
      String player1 = input.nextLine();
      System.out.print("Player 2, enter your name: ");
      String player2 = input.nextLine();
      int beans = 0;
      while (beans < 1) {
         System.out.print("How many beans to start?  ");
         beans = input.nextInt();
      }

      // each time round the loop both players get a turn
      while (beans > 0) {
         beans = beans - turn(player1, beans);
         if (beans == 0) {
            System.out.println(player1 + ", you win!");
         } else {
            beans = beans - turn(player2, beans);
            if (beans == 0) {
               System.out.println(player2 + ", you win!");
            }
         }
      }
   }
}
