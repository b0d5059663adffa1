// Sample submission, written for CS1 Labs.
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

/**
 * Two player Nim with names and a scoreboard at the end.
 */
public class Sticks {

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random generator = new Random();
        String[] names = new String[2];
        int[] score = {0, 0};

        System.out.print("First player, what is your name? ");
        names[0] = input.nextLine();
        System.out.print("Second player, what is your name? ");
        names[1] = input.nextLine();

        int gameNumber = 0;
        boolean keepPlaying = true;
        while (keepPlaying) {
            gameNumber++;
            System.out.println("********** GAME " + gameNumber + " **********");
            int[] piles = new int[4];
            for (int i = 0; i < 4; i++) {
                piles[i] = 4 + generator.nextInt(5);
            }
            System.out.println("Piles: " + Arrays.toString(piles));

            int turn = 0;
            while (true) {
                move(input, piles, names[turn]);
                System.out.println("Piles: " + Arrays.toString(piles));
                if (Arrays.equals(piles, new int[4])) { // all zeros
                    break;
                }
                turn = 1 - turn;
            }

            int winner = 1 - turn;
            System.out.println(names[turn] + " had to take the last stick.");
            System.out.println("Congratulations, " + names[winner] + "!");
            score[winner]++;

            String reply = "";
            while (!reply.matches("yes|y|no|n")) {
                System.out.print("Would you like a rematch? (yes/no) ");
                reply = input.nextLine().trim().toLowerCase();
            }
            keepPlaying = reply.charAt(0) == 'y';
        }

        System.out.println();
        System.out.println("NAME            WINS");
        System.out.println("--------------------");
        System.out.printf("%-15s %4d%n", names[0], score[0]);
        System.out.printf("%-15s %4d%n", names[1], score[1]);
    }

    /** Reads both numbers off one line and takes the sticks if its allowed. */
    public static void move(Scanner input, int[] piles, String name) {
        while (true) {
            System.out.print(name + ", enter a pile (1-4) and a number of sticks, seperated by a space: ");
            String[] parts = input.nextLine().trim().split("\\s+");
            try {
                int pile = Integer.parseInt(parts[0]);
                int count = Integer.parseInt(parts[1]);
                if (count > 0 && count <= piles[pile - 1]) {
                    piles[pile - 1] -= count;
                    System.out.println(name + " takes " + count + " from pile " + pile + ".");
                    return;
                }
                System.out.println("That move is not allowed.");
            } catch (Exception e) {
                // this also catches piles that dont exist
                System.out.println("I didn't understand that move.");
            }
        }
    }
}
