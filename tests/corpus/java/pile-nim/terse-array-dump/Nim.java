import java.io.*;
import java.util.*;

public class Nim {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

    // -1 if it isn't a number
    static int num(String msg) throws IOException {
        System.out.print(msg);
        try {
            return Integer.parseInt(br.readLine().trim());
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    static int game(Random rng) throws IOException {
        int[] a = new int[4];
        int total = 0;
        for (int i = 0; i < a.length; i++) {
            a[i] = 4 + rng.nextInt(5);
            total += a[i];
        }
        int p = 1;
        System.out.println("piles " + Arrays.toString(a));
        while (total > 0) {
            int i = num("P" + p + " pile (0-3): ");
            if (i < 0 || i > 3 || a[i] == 0) {
                System.out.println("bad pile");
                continue;
            }
            int k = num("remove: ");
            while (k < 1 || k > a[i]) k = num("bad amount, remove: ");
            a[i] -= k;
            total -= k;
            System.out.println("piles " + Arrays.toString(a));
            p = 3 - p;
        }
        return p; // the one who didn't take the last stick
    }

    public static void main(String[] args) throws IOException {
        Random rng = new Random();
        int w1 = 0, w2 = 0;
        do {
            int w = game(rng);
            System.out.println("P" + w + " wins, congrats");
            if (w == 1) w1++;
            else w2++;
        } while (num("1 = new game, 0 = quit: ") == 1);
        System.out.println("wins: P1=" + w1 + " P2=" + w2);
    }
}
