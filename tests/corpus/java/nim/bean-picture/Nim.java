// Sample submission, written for CS1 Labs.
import java.util.Scanner;

/*
 * Nim with beans. I draw the beans as little o's so you can see them.
 * Whoever gets the last bean wins.
 */
public class Nim
{
   public static Scanner input = new Scanner(System.in);

   // does one turn and gives back how many beans were picked up
   public static int turn(String name, int beansLeft)
   {
      System.out.println("-----------------------------------");
      for (int i = 0; i < beansLeft; i++)
      {
         System.out.print("o ");
      }
      System.out.println();
      System.out.println("beans on the table: " + beansLeft);
      System.out.print("how many do you want " + name + "? ");
      int pick = input.nextInt();
      while (pick < 1 || pick > 3 || pick > beansLeft)
      {
         System.out.println("nope! the rules are take 1, 2 or 3 and no more then whats on the table");
         System.out.print("how many do you want " + name + "? ");
         pick = input.nextInt();
      }
      System.out.println(name + " grabs " + pick);
      return pick;
   }

   public static void main(String[] args)
   {
      System.out.println("*** WELCOME TO NIM ***");
      System.out.print("first players name: ");
      String name1 = input.nextLine();
      System.out.print("second players name: ");
      String name2 = input.nextLine();
      System.out.print("number of beans to start with: ");
      int beans = input.nextInt();

      // same as the pseudocode from the lab
      while (beans > 0)
      {
         beans = beans - turn(name1, beans);
         if (beans == 0)
         {
            System.out.println("Congradulations " + name1 + ", you got the last bean and won!!");
         }
         else
         {
            beans = beans - turn(name2, beans);
            if (beans == 0)
            {
               System.out.println("Congradulations " + name2 + ", you got the last bean and won!!");
            }
         }
      }
   }
}
