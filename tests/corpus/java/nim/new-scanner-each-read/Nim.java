// Sample submission, written for CS1 Labs.
import java.util.Scanner;

/*
 * Nim with one pile of beans.
 */
public class Nim
{
    public static void main(String[] args)
    {
        System.out.println("Welcome to Nim!");
        System.out.println("What is the first player's name?");
        String current = new Scanner(System.in).nextLine();
        System.out.println("What is the second player's name?");
        String waiting = new Scanner(System.in).nextLine();
        System.out.println("How many beans do you want to start with?");
        int pile = readNumber();
        while (pile <= 0)
        {
            System.out.println("You need some beans to play. How many?");
            pile = readNumber();
        }

        while (true)
        {
            pile -= turn(current, pile);
            if (pile == 0)
            {
                System.out.println("Congratulations " + current + ", you beat " + waiting + "!");
                System.exit(0);
            }
            // swap the players over
            String temp = current;
            current = waiting;
            waiting = temp;
        }
    }

    // reads one number from the keyboard
    private static int readNumber()
    {
        Scanner keyboard = new Scanner(System.in);
        return keyboard.nextInt();
    }

    // one turn; the second question reminds the player what is allowed
    private static int turn(String player, int pile)
    {
        System.out.println();
        System.out.println("Beans remaining: " + pile);
        System.out.println("How many do you take, " + player + "?");
        int taken = readNumber();
        while (!(taken >= 1 && taken <= Math.min(3, pile)))
        {
            System.out.println(player + ", choose a number from 1 to " + Math.min(3, pile) + ":");
            taken = readNumber();
        }
        return taken;
    }
}
