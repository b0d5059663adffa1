import java.util.*;

public class CoinStrip implements TwoPlayerGame
{
    private int[] where; // where[k] = space of coin k
    private int length;

    public CoinStrip()
    {
        Random r = new Random();
        where = new int[3 + r.nextInt(4)];
        where[0] = 1 + r.nextInt(3); // never on space 0 so there's always a move
        for (int k = 1; k < where.length; k++)
            where[k] = where[k - 1] + 1 + r.nextInt(4);
        length = where[where.length - 1] + 2;
    }

    public boolean isGameOver()
    {
        return where[where.length - 1] == where.length - 1;
    }

    public boolean isValidMove(int cn, int ns)
    {
        if (cn < 0 || cn >= where.length || ns <= 0)
            return false;
        if (cn == 0)
            return ns <= where[0];
        return where[cn] - ns > where[cn - 1];
    }

    public void makeMove(int cn, int ns)
    {
        where[cn] -= ns;
    }

    public void print()
    {
        char[] pic = new char[length];
        Arrays.fill(pic, '-');
        for (int k = 0; k < where.length; k++)
            pic[where[k]] = (char) ('0' + k);
        System.out.println("\n    " + new String(pic) + "\n");
    }

    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        CoinStrip cs = new CoinStrip();
        System.out.println("Welcome to Silver Dollar!!");
        System.out.println("Digits are coins, dashes are empty spaces.");
        System.out.println("Example: 0 1 slides coin 0 left by 1.");
        int turn = 0;
        cs.print();
        while (!cs.isGameOver())
        {
            System.out.print("What's your move, player #" + (turn % 2 + 1) + "? ");
            try
            {
                int cn = kb.nextInt();
                int ns = kb.nextInt();
                if (cs.isValidMove(cn, ns))
                {
                    cs.makeMove(cn, ns);
                    cs.print();
                    turn++;
                }
                else
                    System.out.println("That coin isn't going anywhere like that.");
            }
            catch (InputMismatchException e)
            {
                kb.nextLine();
                System.out.println("Huh? Just two normal numbers please.");
            }
            catch (NoSuchElementException e)
            {
                return; // input ran out
            }
        }
        System.out.println("Player #" + (turn % 2 + 1) + " is stuck, so player #" + ((turn + 1) % 2 + 1) + " is the winner!!");
    }
}
