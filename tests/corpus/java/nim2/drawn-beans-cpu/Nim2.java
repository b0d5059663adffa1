import java.util.Random;
import java.util.Scanner;

public class Nim2 {
    static Scanner input = new Scanner(System.in);
    static Random dice = new Random();

    // a human's go
    static int turn(String name, int beans) {
        System.out.println("o".repeat(beans) + "  <- " + beans + " to go");
        System.out.print(name + " picks: ");
        int pick = input.nextInt();
        while (pick < 1 || pick > 3 || pick > beans) {
            if (pick > beans) System.out.println("There aren't that many!");
            else System.out.println("Only 1, 2 or 3 at a time!");
            System.out.print(name + " picks: ");
            pick = input.nextInt();
        }
        return pick;
    }

    // the computer's go
    static int computerTurn(int beans) {
        if (beans < 3) return dice.nextInt(beans) + 1;
        return dice.nextInt(3) + 1;
    }

    public static void main(String[] args) {
        System.out.print("How many humans are playing, 1 or 2? ");
        int humans = input.nextInt();
        while (humans != 1 && humans != 2) {
            System.out.print("1 or 2? ");
            humans = input.nextInt();
        }
        input.nextLine();
        System.out.print("First name please: ");
        String p1 = input.nextLine();
        String p2 = "CPU";
        if (humans == 2) {
            System.out.print("Opponent's name please: ");
            p2 = input.nextLine();
        }
        System.out.print("Size of the bean pile: ");
        int beans = input.nextInt();
        while (beans > 0) {
            beans = beans - turn(p1, beans);
            if (beans == 0) {
                System.out.println("*** " + p1 + " got the last bean and wins! ***");
                break;
            }
            if (humans == 1) {
                int cpu = computerTurn(beans);
                System.out.println("CPU grabbed " + cpu + " bean(s)");
                beans = beans - cpu;
            } else {
                beans = beans - turn(p2, beans);
            }
            if (beans == 0) System.out.println("*** " + p2 + " got the last bean and wins! ***");
        }
    }
}
