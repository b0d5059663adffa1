// Sample submission, written for CS1 Labs.
// Nim part 2. Now you can play the computer too.
import java.util.Scanner;

public class Nim2 {
    static Scanner scan = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("+----------------------+");
        System.out.println("|        N I M         |");
        System.out.println("+----------------------+");
        System.out.println(" 1) One player");
        System.out.println(" 2) Two players");
        System.out.print("Choice: ");
        int mode = scan.nextInt();
        while (mode != 1 && mode != 2) {
            System.out.print("Thats not on the menu. Choice: ");
            mode = scan.nextInt();
        }
        scan.nextLine(); // gets rid of the enter

        if (mode == 1) {
            // against the computer
            System.out.print("Your name: ");
            String human = scan.nextLine();
            System.out.print("Starting beans: ");
            int beans = scan.nextInt();
            while (beans > 0) {
                beans -= turn(human, beans);
                if (beans == 0) {
                    System.out.println("The winner is " + human + "! Good job!");
                } else {
                    int compPick = computerTurn(beans);
                    System.out.println("Computer picks up " + compPick + " of the " + beans + " beans.");
                    beans -= compPick;
                    if (beans <= 0) {
                        System.out.println("The winner is Computer! Better luck next time " + human + ".");
                    }
                }
            }
        } else {
            // copied from Nim.java
            System.out.print("Name of player one: ");
            String first = scan.nextLine();
            System.out.print("Name of player two: ");
            String second = scan.nextLine();
            System.out.print("Starting beans: ");
            int beans = scan.nextInt();
            while (beans > 0) {
                beans -= turn(first, beans);
                if (beans == 0) {
                    System.out.println("The winner is " + first + "! Good job!");
                } else {
                    beans -= turn(second, beans);
                    if (beans == 0) {
                        System.out.println("The winner is " + second + "! Good job!");
                    }
                }
            }
        }
    }

    // a human turn
    public static int turn(String name, int beans) {
        System.out.print("[" + beans + " beans] " + name + "'s pick: ");
        int pick = scan.nextInt();
        while (!(pick == 1 || pick == 2 || pick == 3) || pick > beans) {
            System.out.println("Invalid! Pick 1, 2 or 3, and not more than are left.");
            System.out.print("Try again " + name + ": ");
            pick = scan.nextInt();
        }
        return pick;
    }

    // the computer picks randomly
    public static int computerTurn(int beans) {
        if (beans == 1) {
            return 1;
        } else if (beans == 2) {
            return (int) (Math.random() * 2) + 1;
        } else {
            return (int) (Math.random() * 3) + 1;
        }
    }
}
