// A sample submission, written for CS1 Labs.

import java.util.Scanner;

/** Nim for two players: take 1 to 3 beans a turn, and whoever takes the last one wins. */
public class Nim {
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

    public static void main(String[] args) {
        String[] names = new String[2];
        for (int i = 0; i < names.length; i++) {
            System.out.print("Player " + (i + 1) + ", enter your name: ");
            names[i] = keyboard.nextLine();
        }
        System.out.print("How many beans to start? ");
        int beans = keyboard.nextInt();
        int current = 0;
        while (beans > 0) {
            beans -= turn(names[current], beans);
            if (beans == 0) {
                System.out.println(names[current] + ", you win!");
            }
            current = 1 - current;
        }
    }
}
