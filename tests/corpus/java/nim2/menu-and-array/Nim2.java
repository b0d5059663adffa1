import java.util.Random;
import java.util.Scanner;

/* Bean nim, against a friend or against the computer. */
public class Nim2 {
    static Scanner keyboard = new Scanner(System.in);
    static Random dice = new Random();

    /* Reads a line until it holds a whole number. */
    public static int readInt() {
        while (true) {
            try {
                return Integer.parseInt(keyboard.nextLine().trim());
            } catch (NumberFormatException e) {
                System.out.print("Digits only, try again: ");
            }
        }
    }

    /* One human turn; returns the beans taken. */
    public static int turn(String name, int beans) {
        System.out.println("Beans on the table: " + beans);
        System.out.print(name + ", take how many? ");
        int pick = readInt();
        while (pick < 1 || pick > 3 || pick > beans) {
            System.out.println("You must take 1 to 3 beans, and no more than there are.");
            System.out.print(name + ", choose again: ");
            pick = readInt(); // second chance
        }
        return pick;
    }

    /* A random legal pick for the computer. */
    public static int computerTurn(int beans) {
        return dice.nextInt(Math.min(3, beans)) + 1;
    }

    /* Sets the game up and alternates the turns. */
    public static void main(String[] args) {
        int mode = 0;
        while (mode != 1 && mode != 2) {
            System.out.print("How many human players (1 or 2)? ");
            mode = readInt();
        }

        // the computer keeps the second seat unless a person takes it
        String[] names = {"", "Computer"};
        for (int i = 0; i < mode; i++) {
            System.out.print("Name of player " + (i + 1) + ": ");
            names[i] = keyboard.nextLine();
        }

        int beans = 0;
        while (beans < 1) {
            System.out.print("Starting number of beans: ");
            beans = readInt();
        }

        int current = 1;
        while (beans > 0) {
            current = 1 - current;
            if (mode == 1 && current == 1) {
                int grabbed = computerTurn(beans);
                System.out.println("The computer takes " + grabbed + ".");
                beans -= grabbed;
            } else {
                beans -= turn(names[current], beans);
            }
        }
        System.out.println("Well done " + names[current] + ", you got the last bean and win!");
    }
}
