// Sample submission, written for CS1 Labs.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** The course's class for simple console input and output. */
public class TextIO {
    private static final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    private static String rest = null; // unread part of the current line

    /** Prints a value. */
    public static void put(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    /** Prints a value and ends the line. */
    public static void putln(Object value) {
        System.out.println(value);
    }

    /** Reads to the end of the line. */
    public static String getln() {
        fill();
        String line = rest;
        rest = null;
        return line;
    }

    /** Reads the next word, skipping blanks and line ends. */
    public static String getWord() {
        fill();
        while (rest.trim().isEmpty()) {
            rest = null;
            fill();
        }
        String[] parts = rest.trim().split("\\s+", 2);
        rest = parts.length > 1 ? parts[1] : "";
        return parts[0];
    }

    /** Reads an int, asking again if the user types something else. */
    public static int getInt() {
        while (true) {
            try {
                return Integer.parseInt(getWord());
            } catch (NumberFormatException e) {
                rest = null;
                put("Not an integer. Please re-enter: ");
            }
        }
    }

    /** Reads an int and throws away the rest of its line. */
    public static int getlnInt() {
        int value = getInt();
        rest = null;
        return value;
    }

    // Reads a new line if the last one is used up.
    private static void fill() {
        if (rest == null) {
            try {
                rest = reader.readLine();
            } catch (IOException e) {
                throw new IllegalStateException("Cannot read input", e);
            }
            if (rest == null) {
                throw new IllegalStateException("Attempt to read past end of input");
            }
        }
    }
}
