import java.util.Scanner;

/** Asks questions at the keyboard. One Scanner serves the whole program. */
public class Keyboard {
    private static final Scanner INPUT = new Scanner(System.in);

    /** The line that is typed, without the spaces around it. The program ends if input has. */
    public static String askLine(String question) {
        System.out.print(question);
        if (!INPUT.hasNextLine()) {
            System.err.println("Input ended with no answer.");
            System.exit(1);
        }
        return INPUT.nextLine().replace("\uFEFF", "").trim();
    }

    /** Asks until a whole number is typed. */
    public static int askInt(String question) {
        while (true) {
            try {
                return Integer.parseInt(askLine(question));
            } catch (NumberFormatException error) {
                System.out.println("Please enter a whole number, of up to nine digits.");
            }
        }
    }
}
