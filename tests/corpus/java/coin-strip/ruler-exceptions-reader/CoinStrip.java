import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Silver Dollar Game, using a sorted list of occupied cells. */
public class CoinStrip implements TwoPlayerGame {
    private static final int CELLS = 15;
    private final List<Integer> coins = new ArrayList<>();

    public CoinStrip() {
        List<Integer> all = new ArrayList<>();
        for (int c = 1; c <= CELLS; c++) all.add(c);
        int count = 4 + (int) (Math.random() * 3);
        do {
            Collections.shuffle(all);
            coins.clear();
            coins.addAll(all.subList(0, count));
            Collections.sort(coins);
        } while (isGameOver());
    }

    @Override
    public boolean isGameOver() {
        return coins.get(coins.size() - 1) == coins.size();
    }

    @Override
    public void makeMove(int piece, int amount) {
        if (piece < 1 || piece > coins.size()) throw new IllegalArgumentException("that coin does not exist");
        if (amount <= 0) throw new IllegalArgumentException("distance must be positive");
        int blocker = piece == 1 ? 0 : coins.get(piece - 2);
        int room = coins.get(piece - 1) - blocker - 1;
        if (amount > room) throw new IllegalArgumentException("not enough free cells");
        coins.set(piece - 1, coins.get(piece - 1) - amount);
    }

    @Override
    public void displayBoard() {
        System.out.print("\nCell ");
        for (int c = 1; c <= CELLS; c++) System.out.printf("%3d ", c);
        System.out.print("\nCoin ");
        for (int c = 1; c <= CELLS; c++) {
            System.out.print(coins.contains(c) ? " (" + (coins.indexOf(c) + 1) + ")" : "  - ");
        }
        System.out.println("\n");
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        TwoPlayerGame game = new CoinStrip();
        boolean firstPlayer = true;
        game.displayBoard();
        while (true) {
            String name = firstPlayer ? "Player One" : "Player Two";
            System.out.println(name + " to play.");
            System.out.print("Enter move: ");
            String text = reader.readLine();
            if (text == null) break;
            try {
                String[] bits = text.trim().split("\\s+");
                if (bits.length != 2) throw new IllegalArgumentException("expected a coin and a distance");
                game.makeMove(Integer.parseInt(bits[0]), Integer.parseInt(bits[1]));
            } catch (NumberFormatException e) {
                System.out.println("ERROR: use small whole numbers only");
                continue;
            } catch (IllegalArgumentException e) {
                System.out.println("ERROR: " + e.getMessage());
                continue;
            }
            game.displayBoard();
            if (game.isGameOver()) {
                System.out.println("Victory goes to " + name + ".");
                break;
            }
            firstPlayer = !firstPlayer;
        }
    }
}
