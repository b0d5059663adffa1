import java.util.Scanner;

// Two people take beans in turn. The last bean wins.
public class Nim
{
   private static Scanner scan = new Scanner(System.in);

   // Asks one player for a legal number of beans and returns it.
   public static int turn(String player, int left)
   {
      System.out.println();
      System.out.println("There are " + left + " beans remaining.");
      System.out.println("Your pick, " + player + ":");
      int amount = scan.nextInt();
      while (amount < 1 || amount > 3 || amount > left)
      {
         System.out.println("Not allowed! Pick one, two or three, but never more than remain.");
         System.out.println("Try again, " + player + ":");
         amount = scan.nextInt(); // new attempt
      }
      return amount;
   }

   // Runs one whole game.
   public static void main(String[] args)
   {
      System.out.println("What is the first player's name?");
      String first = scan.nextLine();
      System.out.println("What is the second player's name?");
      String second = scan.nextLine();
      System.out.println("How many beans are we playing with?");
      int beans = scan.nextInt();

      // each pass is a turn for both players
      while (beans > 0)
      {
         beans = beans - turn(first, beans);
         if (beans == 0)
         {
            System.out.println("Congratulations " + first + "!");
         }
         else
         {
            beans = beans - turn(second, beans);
            if (beans == 0)
            {
               System.out.println("Congratulations " + second + "!");
            }
         }
      }
   }
}
