import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Nim2 {
    private static BufferedReader keys = new BufferedReader(new InputStreamReader(System.in));

    private static String read(String label) throws IOException {
        System.out.print(label + " >> ");
        return keys.readLine().trim();
    }

    /* anything that is not a number counts as -1 */
    private static int readNumber(String label) throws IOException {
        String s = read(label);
        return s.matches("\\d{1,9}") ? Integer.parseInt(s) : -1;
    }

    public static int turn(String player, int count) throws IOException {
        int wanted;
        boolean ok;
        do {
            wanted = readNumber(count + " still there. Beans for " + player);
            ok = wanted > 0 && wanted < 4 && wanted <= count;
            if (!ok) System.out.println("Remember: 1-3 beans, never more than the pile has.");
        } while (!ok);
        return wanted;
    }

    public static int computerTurn(int count) {
        int limit = count > 3 ? 3 : count;
        return (int) (Math.random() * limit) + 1;
    }

    public static void main(String[] args) throws IOException {
        String mode = "";
        while (!mode.equals("c") && !mode.equals("h")) {
            mode = read("Opponent: (c)omputer or (h)uman").toLowerCase();
        }
        boolean machine = mode.equals("c");
        String a = read("Name of player 1");
        String b = machine ? "The computer" : read("Name of player 2");
        int count = -1;
        while (count < 1) count = readNumber("Beans at the start");
        String last = "";
        for (int round = 1; count > 0; round++) {
            System.out.println("-- round " + round + " --");
            count -= turn(a, count);
            last = a;
            if (count > 0) {
                int taken = machine ? computerTurn(count) : turn(b, count);
                if (machine) System.out.println(b + " removes " + taken + ".");
                count -= taken;
                last = b;
            }
        }
        System.out.println(last + " emptied the pile and has won. Bravo!");
    }
}
