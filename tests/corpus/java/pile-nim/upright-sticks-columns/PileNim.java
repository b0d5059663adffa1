import java.util.Scanner;

// Question 13. The piles are drawn standing up.
public class PileNim {
    static Scanner sc = new Scanner(System.in);
    static int[] pile = new int[4];

    static void draw() {
        int tallest = Math.max(Math.max(pile[0], pile[1]), Math.max(pile[2], pile[3]));
        System.out.println();
        for (int level = tallest; level >= 1; level--) {
            for (int p : pile) System.out.print(p >= level ? "  I " : "    ");
            System.out.println();
        }
        System.out.println("================");
        System.out.println(" #1  #2  #3  #4");
    }

    static void move(String name) {
        while (true) {
            System.out.print(name + ", type the pile number then the number of sticks: ");
            int p = sc.nextInt();
            int s = sc.nextInt();
            if (p >= 1 && p <= 4 && s >= 1 && s <= pile[p - 1]) {
                pile[p - 1] -= s;
                return;
            }
            System.out.println("Not possible, look at the piles again.");
        }
    }

    public static void main(String[] args) {
        String[] names = new String[2];
        int[] won = new int[2];
        for (int i = 0; i < 2; i++) {
            System.out.print("Name for player " + (i + 1) + ": ");
            names[i] = sc.nextLine();
        }
        do {
            for (int i = 0; i < 4; i++) pile[i] = (int) (Math.random() * 5) + 4;
            draw();
            int t = 0;
            while (pile[0] + pile[1] + pile[2] + pile[3] > 0) {
                move(names[t]);
                draw();
                t = 1 - t;
            }
            System.out.println("Congratulations " + names[t] + ", this round is yours.");
            won[t]++;
            System.out.print("Keep playing (yes/no)? ");
        } while (sc.next().toLowerCase().startsWith("y"));
        System.out.println("Rounds won by " + names[0] + ": " + won[0]);
        System.out.println("Rounds won by " + names[1] + ": " + won[1]);
    }
}
