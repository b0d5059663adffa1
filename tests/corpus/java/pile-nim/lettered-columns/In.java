// Sample submission, written for CS1 Labs.
import java.io.*;

/** The course's input class. Every call reads one whole line. */
public class In
{
    private static BufferedReader source = new BufferedReader(new InputStreamReader(System.in));

    /** Reads a line of text. */
    public static String getString()
    {
        String line;
        try
        {
            line = source.readLine();
        }
        catch (IOException e)
        {
            line = null;
        }
        if (line == null)
            throw new IllegalStateException("No more input");
        return line;
    }

    /** Reads a line that holds one integer. */
    public static int getInt()
    {
        while (true)
        {
            try
            {
                return Integer.parseInt(getString().trim());
            }
            catch (NumberFormatException e)
            {
                System.out.println("That is not an integer, try again:");
            }
        }
    }

    /** Reads a line and returns its first character. */
    public static char getChar()
    {
        return (getString().trim() + " ").charAt(0);
    }
}
