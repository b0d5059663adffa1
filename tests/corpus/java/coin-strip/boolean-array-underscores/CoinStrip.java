import java.util.Random;
import java.util.Scanner;

public class CoinStrip implements TwoPlayerGame {
    private boolean[] strip;
    private int numCoins;

    public CoinStrip() {
        Random rand = new Random();
        numCoins = rand.nextInt(3) + 3;
        do {
            strip = new boolean[numCoins * 3];
            int placed = 0;
            while (placed < numCoins) {
                int spot = rand.nextInt(strip.length);
                if (!strip[spot]) {
                    strip[spot] = true;
                    placed++;
                }
            }
        } while (isGameOver());
    }

    public boolean isGameOver() {
        for (int i = 0; i < numCoins; i++) {
            if (!strip[i]) return false;
        }
        return true;
    }

    // index of the nth coin from the left
    private int find(int coin) {
        int index = -1;
        while (coin > 0) {
            index++;
            if (strip[index]) coin--;
        }
        return index;
    }

    public boolean tryMove(int coin, int spaces) {
        if (coin < 1 || coin > numCoins || spaces < 1) return false;
        int at = find(coin);
        if (spaces >= at - find(coin - 1)) return false;
        strip[at] = false;
        strip[at - spaces] = true;
        return true;
    }

    public String toString() {
        String s = "|";
        for (boolean b : strip) s += b ? "o|" : "_|";
        return s;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        CoinStrip game = new CoinStrip();
        int player = 2;
        System.out.println("Each o is a coin. They are counted from the left, starting at 1.");
        while (!game.isGameOver()) {
            player = player % 2 + 1;
            System.out.println(game);
            boolean moved = false;
            while (!moved) {
                System.out.print("Player " + player + "'s move (coin spaces): ");
                if (!in.hasNextLine()) return;
                Scanner line = new Scanner(in.nextLine());
                int coin = line.hasNextInt() ? line.nextInt() : -1;
                int spaces = line.hasNextInt() ? line.nextInt() : -1;
                moved = !line.hasNext() && game.tryMove(coin, spaces);
                if (!moved) System.out.println("Illegal move!");
            }
        }
        System.out.println(game);
        System.out.println("Game over. Player " + player + " wins!");
    }
}
