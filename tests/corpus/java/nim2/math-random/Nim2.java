// Sample submission, written for CS1 Labs.
import java.util.Scanner;

// Nim against a friend or against the computer.
public class Nim2 {
    static Scanner console = new Scanner(System.in);

    public static void main(String[] args) {
        int mode = 0;
        while (mode != 1 && mode != 2) {
            System.out.print("1 player or 2 player mode? ");
            mode = console.nextInt();
        }
        console.nextLine(); // get rid of the newline

        System.out.print("Player 1, enter your name: ");
        String name1 = console.nextLine();
        String name2 = "Computer";
        if (mode == 2) {
            System.out.print("Player 2, enter your name: ");
            name2 = console.nextLine();
        }
        int beans = 0;
        while (beans < 1) {
            System.out.print("How many beans to start? ");
            beans = console.nextInt();
        }

        while (beans > 0) {
            beans -= turn(name1, beans);
            if (beans == 0) {
                System.out.println(name1 + ", you win!");
            } else {
                if (mode == 1) {
                    int picked = computerTurn(beans);
                    System.out.println("Computer picks up " + picked + " beans.");
                    beans -= picked;
                } else {
                    beans -= turn(name2, beans);
                }
                if (beans == 0) {
                    System.out.println(name2 + " wins!");
                }
            }
        }
    }

    // A person's turn. Returns the beans they picked up.
    public static int turn(String name, int beans) {
        System.out.print(name + ", how many beans to pick up? (" + beans + " left) ");
        int picked = console.nextInt();
        while (picked < 1 || picked > 3 || picked > beans) {
            System.out.println("You can pick up 1, 2, or 3 beans but not more than are left.");
            System.out.print(name + ", how many beans to pick up? ");
            picked = console.nextInt();
        }
        return picked;
    }

    // The computer's turn. Returns a random legal number of beans.
    public static int computerTurn(int beans) {
        int most = 3;
        if (beans < 3) {
            most = beans;
        }
        return (int) (Math.random() * most) + 1;
    }
}
