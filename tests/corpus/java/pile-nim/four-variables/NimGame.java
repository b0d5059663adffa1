// Sample submission, written for CS1 Labs.
// Nim (question 13). Dont take the last stick!
// We havent done arrays yet so each pile has its own variable.
import java.util.Scanner;

public class NimGame
{
    static int pileA, pileB, pileC, pileD;

    // random number from four to eight
    public static int randomSticks()
    {
        return (int) (Math.random() * 5) + 4;
    }

    // shows one pile
    public static void showPile(String letter, int sticks)
    {
        System.out.print(letter + ": ");
        for (int i = 0; i < sticks; i++)
            System.out.print("| ");
        System.out.println();
    }

    // shows all the piles
    public static void showAll()
    {
        System.out.println();
        showPile("A", pileA);
        showPile("B", pileB);
        showPile("C", pileC);
        showPile("D", pileD);
        System.out.println();
    }

    // asks until the player makes a real move and then does it
    public static void doMove(Scanner in, int player)
    {
        boolean moved = false;
        while (!moved)
        {
            System.out.print("player " + player + " choose a pile (A, B, C or D): ");
            String letter = in.next().toUpperCase();
            int size = 0;
            if (letter.equals("A")) size = pileA;
            if (letter.equals("B")) size = pileB;
            if (letter.equals("C")) size = pileC;
            if (letter.equals("D")) size = pileD;

            if (size == 0)
            {
                System.out.println("theres no sticks there, nice try");
            }
            else
            {
                System.out.print("how many sticks from " + letter + ": ");
                int take = in.nextInt();
                while (take < 1 || take > size)
                {
                    System.out.print("cant do that. how many sticks: ");
                    take = in.nextInt();
                }
                if (letter.equals("A")) pileA = pileA - take;
                if (letter.equals("B")) pileB = pileB - take;
                if (letter.equals("C")) pileC = pileC - take;
                if (letter.equals("D")) pileD = pileD - take;
                moved = true;
            }
        }
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int wins1 = 0;
        int wins2 = 0;
        String again = "y";
        while (again.startsWith("y"))
        {
            pileA = randomSticks();
            pileB = randomSticks();
            pileC = randomSticks();
            pileD = randomSticks();
            int player = 1;
            showAll();
            while (pileA + pileB + pileC + pileD > 0)
            {
                doMove(in, player);
                showAll();
                if (player == 1)
                    player = 2;
                else
                    player = 1;
            }
            // it already switched so this is the one who didnt take the last stick
            System.out.println("congrats player " + player + " you won this one!");
            if (player == 1)
                wins1++;
            else
                wins2++;
            System.out.print("again? (y/n) ");
            again = in.next().toLowerCase();
        }
        System.out.println("player 1 won " + wins1 + " games and player 2 won " + wins2 + " games");
    }
}
