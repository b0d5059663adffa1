// Sample submission, written for CS1 Labs.
/*
 * Lab 7, Exercise 3
 * Nim with 1 player mode and 2 player mode.
 */
import java.util.InputMismatchException;
import java.util.Scanner;

public class Nim2 {

    static final int MAX_PICK = 3;
    static Scanner console = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Rules: pick up 1 to 3 beans. Whoever picks up the last bean wins.");
        System.out.println("Do you want to play against the computer? (y = 1 player mode, n = 2 player mode)");
        String answer = console.nextLine().trim().toLowerCase();
        while (!answer.startsWith("y") && !answer.startsWith("n")) {
            System.out.println("Please answer y or n.");
            answer = console.nextLine().trim().toLowerCase();
        }
        boolean vsComputer = answer.startsWith("y");

        System.out.println("Enter a name for Player 1:");
        String nameOne = console.nextLine();
        String nameTwo = "The computer";
        if (vsComputer == false) {
            System.out.println("Enter a name for Player 2:");
            nameTwo = console.nextLine();
        }
        System.out.println("Enter the number of beans:");
        int numBeans = console.nextInt();

        int current = 2; // gets flipped right away so player 1 is first
        while (numBeans > 0) {
            current = 3 - current;
            int picked;
            if (current == 1) {
                picked = turn(nameOne, numBeans);
                System.out.println("--> " + nameOne + " removed " + picked + " beans");
            } else {
                if (vsComputer) {
                    picked = computerTurn(numBeans);
                } else {
                    picked = turn(nameTwo, numBeans);
                }
                System.out.println("--> " + nameTwo + " removed " + picked + " beans");
            }
            numBeans -= picked;
            System.out.println("numBeans = " + numBeans); // for testing
        }

        System.out.println("##############################");
        if (current == 1) {
            System.out.println(nameTwo + " loses, " + nameOne + " WINS! Congratulations!");
        } else {
            System.out.println(nameOne + " loses, " + nameTwo + " WINS! Congratulations!");
        }
        System.out.println("##############################");
    }

    // Asks a player for their pick until it is legal
    public static int turn(String playerName, int beansLeft) {
        int most = Math.min(MAX_PICK, beansLeft);
        System.out.println("Beans Remaining: " + beansLeft);
        while (true) {
            System.out.println("It is " + playerName + "'s turn. Pick up how many?");
            try {
                int choice = console.nextInt();
                if (choice >= 1 && choice <= most) {
                    return choice;
                }
                System.out.println("ERROR: " + choice + " is not between 1 and " + most + ".");
            } catch (InputMismatchException e) {
                System.out.println("ERROR: " + console.next() + " is not a number.");
            }
        }
    }

    // Random legal pick for the computer
    public static int computerTurn(int beansLeft) {
        int limit = Math.min(MAX_PICK, beansLeft);
        return 1 + (int) (Math.random() * limit);
    }
}
