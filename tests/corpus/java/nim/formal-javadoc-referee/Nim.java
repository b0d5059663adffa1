import java.util.Scanner;

/** Referees a game of nim between two people. */
public class Nim {
    private static final int MAX_PICK = 3;
    private static final Scanner CONSOLE = new Scanner(System.in);

    /** Carries out one turn and returns the number of beans picked up. */
    public static int turn(String playerName, int beansLeft) {
        System.out.printf("%nIt is %s's turn. Remaining beans: %d%n", playerName, beansLeft);
        System.out.print("Number to remove: ");
        int choice = CONSOLE.nextInt();
        while (choice < 1 || choice > MAX_PICK || choice > beansLeft) {
            System.out.println("A turn consists of removing between 1 and 3 of the remaining beans.");
            System.out.print(playerName + ", kindly choose again: ");
            choice = CONSOLE.nextInt();
        }
        return choice;
    }

    public static void main(String[] args) {
        System.out.print("Please state the first player's name: ");
        String current = CONSOLE.nextLine();
        System.out.print("Please state the second player's name: ");
        String other = CONSOLE.nextLine();
        int beans;
        do {
            System.out.print("Please state the initial number of beans: ");
            beans = CONSOLE.nextInt();
        } while (beans < 1);
        while (beans > 0) {
            beans -= turn(current, beans);
            if (beans > 0) {
                String held = current;
                current = other;
                other = held;
            }
        }
        System.out.printf("%n%s has defeated %s. Congratulations.%n", current, other);
    }
}
