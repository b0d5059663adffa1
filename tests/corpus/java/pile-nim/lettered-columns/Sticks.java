// Sample submission, written for CS1 Labs.
/* Nim with piles A to D, drawn standing up. */
public class Sticks
{
    public static void main (String[] args)
    {
        System.out.println("Name of the first player?");
        String first = In.getString();
        System.out.println("Name of the second player?");
        String second = In.getString();
        int firstWins = 0, secondWins = 0;
        char reply;

        do
        {
            int[] piles = new int[4];
            int left = 0;
            for (int i = 0; i < piles.length; i++)
            {
                piles[i] = (int) (5 * Math.random()) + 4;
                left += piles[i];
            }
            drawPiles(piles);

            boolean firstToMove = true;
            while (left > 0)
            {
                left -= takeSticks(piles, firstToMove ? first : second);
                drawPiles(piles);
                firstToMove = !firstToMove;
            }

            // whoever would move next didn't take the last stick
            if (firstToMove)
            {
                System.out.println("Well done " + first + ", you are the winner!");
                firstWins++;
            }
            else
            {
                System.out.println("Well done " + second + ", you are the winner!");
                secondWins++;
            }
            System.out.println("Would you like to play again? (Y/N)");
            reply = In.getChar();
        }
        while (reply == 'Y' || reply == 'y');

        System.out.println(first + " won " + firstWins + " and " + second + " won " + secondWins + ".");
    }

    /* Draws the piles as columns, from the top down. */
    public static void drawPiles (int[] piles)
    {
        int tallest = 0;
        for (int i = 0; i < piles.length; i++)
            tallest = Math.max(tallest, piles[i]);
        System.out.println();
        for (int level = tallest; level >= 1; level--)
        {
            for (int i = 0; i < piles.length; i++)
                System.out.print(piles[i] >= level ? " | " : "   ");
            System.out.println();
        }
        System.out.println(" A  B  C  D");
    }

    /* Makes one legal move and returns how many sticks were taken. */
    public static int takeSticks (int[] piles, String name)
    {
        while (true)
        {
            System.out.println(name + ", which pile (A-D)?");
            int pile = Character.toUpperCase(In.getChar()) - 'A';
            if (pile < 0 || pile > 3)
                System.out.println("There is no such pile.");
            else if (piles[pile] == 0)
                System.out.println("That pile is empty.");
            else
            {
                System.out.println("How many sticks?");
                int number = In.getInt();
                if (number >= 1 && number <= piles[pile])
                {
                    piles[pile] -= number;
                    return number;
                }
                System.out.println("You can't take that many.");
            }
        }
    }
}
