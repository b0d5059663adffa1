import java.util.Random;
import java.util.Scanner;

public class CoinStrip implements TwoPlayerGame {

    private int[] board;   // 0 means empty, anything else is a coin's number
    private int count;
    private String player = "A";

    public CoinStrip(Random gen) {
        count = gen.nextInt(3) + 3;
        board = new int[count * 3 + 1];
        for (int c = 1; c <= count; c++) {
            // each coin gets its own block of three, square 0 stays empty
            board[(c - 1) * 3 + 1 + gen.nextInt(3)] = c;
        }
    }

    private int where(int coin) {
        int i = 0;
        while (board[i] != coin) i++;
        return i;
    }

    public String problemWith(int coin, int steps) {
        if (coin < 1 || coin > count) return "There is no such coin.";
        if (steps < 1) return "Coins have to go left by at least one.";
        int start = where(coin);
        for (int s = 1; s <= steps; s++) {
            if (start - s < 0) return "That would fall off the strip.";
            if (board[start - s] != 0) return "Another coin is in the way.";
        }
        return null;
    }

    public void slide(int coin, int steps) {
        int start = where(coin);
        board[start] = 0;
        board[start - steps] = coin;
    }

    public boolean isGameOver() {
        return where(count) == count - 1;
    }

    private void show() {
        for (int square : board) System.out.print(square == 0 ? ". " : square + " ");
        System.out.println();
    }

    private void swap() {
        player = player.equals("A") ? "B" : "A";
    }

    public static void main(String[] args) {
        CoinStrip g = new CoinStrip(new Random());
        Scanner console = new Scanner(System.in);
        while (true) {
            g.show();
            System.out.println("Player " + g.player + ", your move (coin spaces):");
            if (!console.hasNextLine()) break;
            Scanner line = new Scanner(console.nextLine());
            int[] nums = new int[2];
            int got = 0;
            while (got < 2 && line.hasNextInt()) nums[got++] = line.nextInt();
            String problem = got < 2 || line.hasNext() ? "Please give exactly two numbers." : g.problemWith(nums[0], nums[1]);
            if (problem != null) {
                System.out.println(problem + " Go again.");
                continue;
            }
            g.slide(nums[0], nums[1]);
            if (g.isGameOver()) {
                g.show();
                System.out.println("Game over - Player " + g.player + " made the last move and wins.");
                break;
            }
            g.swap();
        }
    }
}
