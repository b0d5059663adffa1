// A sample submission, written for CS1 Labs.

import java.util.Scanner;

/** Nim again, against another person or against a computer that picks at random. */
public class Nim2 {
    private static final Scanner keyboard = new Scanner(System.in);

    /** Asks a player for a pick until it is legal, and returns it. */
    public static int turn(String name, int left) {
        System.out.print(name + ", how many beans to pick up? (" + left + " left) ");
        int pick = keyboard.nextInt();
        while (pick < 1 || pick > 3 || pick > left) {
            if (pick < 1 || pick > 3) {
                System.out.println("You must pick up 1, 2 or 3 beans.");
            } else {
                System.out.println("There are not that many beans left.");
            }
            System.out.print(name + ", how many beans to pick up? ");
            pick = keyboard.nextInt();
        }
        return pick;
    }

    /** A random pick of 1 to 3 beans, but never more than are left. */
    public static int computerTurn(int left) {
        return 1 + (int) (Math.random() * Math.min(3, left));
    }

    public static void main(String[] args) {
        int players = 0;
        while (players != 1 && players != 2) {
            System.out.print("How many players, 1 or 2? ");
            players = Integer.parseInt(keyboard.nextLine().trim());
        }
        String[] names = {"", "The computer"};
        for (int i = 0; i < players; i++) {
            System.out.print("Player " + (i + 1) + ", enter your name: ");
            names[i] = keyboard.nextLine();
        }
        System.out.print("How many beans to start? ");
        int beans = keyboard.nextInt();
        int current = 0;
        while (beans > 0) {
            if (players == 1 && current == 1) {
                int pick = computerTurn(beans);
                System.out.println("The computer picks up " + pick + ".");
                beans -= pick;
            } else {
                beans -= turn(names[current], beans);
            }
            if (beans == 0) {
                System.out.println(names[current] + " wins!");
            }
            current = 1 - current;
        }
    }
}
