import java.util.Scanner;

public class PileNim {
    static Scanner sc = new Scanner(System.in);

    static int askInt(String question) {
        System.out.print(question);
        while (!sc.hasNextInt()) {
            sc.next();
            System.out.print("Not a number. " + question);
        }
        return sc.nextInt();
    }

    static void show(int[] piles) {
        System.out.println();
        for (int i = 0; i < 4; i++) {
            System.out.println("Pile " + (i + 1) + ": " + "| ".repeat(piles[i]) + "(" + piles[i] + ")");
        }
    }

    // plays once and returns the winner
    static int play() {
        int[] piles = new int[4];
        for (int i = 0; i < 4; i++) {
            piles[i] = 4 + (int) (Math.random() * 5);
        }
        int who = 1;
        show(piles);
        while (piles[0] + piles[1] + piles[2] + piles[3] > 0) {
            int p = askInt("Player " + who + ", which pile? ");
            while (p < 1 || p > 4 || piles[p - 1] == 0) {
                System.out.println("Invalid pile, it has to be one that still has sticks.");
                p = askInt("Which pile? ");
            }
            int n = askInt("How many sticks? ");
            while (n < 1 || n > piles[p - 1]) {
                System.out.println("You can't take that many.");
                n = askInt("How many sticks then? ");
            }
            piles[p - 1] -= n;
            show(piles);
            who = 3 - who;
        }
        return who;
    }

    public static void main(String[] args) {
        int[] wins = new int[3];
        String again;
        System.out.println("Nim: don't get stuck with the last stick.");
        do {
            int winner = play();
            wins[winner]++;
            System.out.println("Congratulations Player " + winner + ", you win!");
            sc.nextLine();
            System.out.print("Another game? (y/n) ");
            again = sc.nextLine().trim().toLowerCase();
        } while (again.startsWith("y"));
        System.out.println("Player 1 won " + wins[1] + " game(s).");
        System.out.println("Player 2 won " + wins[2] + " game(s).");
    }
}
