// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

/**
 * The board is just the text that gets printed. Coins are single digits from 0.
 * Run it as "java CoinStrip 20" for a different length (8 to 40).
 */
public class CoinStrip implements TwoPlayerGame {
    private StringBuilder board;
    private int coinCount;

    // Starts with the coins in a row and pushes gaps in between them.
    public CoinStrip(int length) {
        Random random = new Random();
        coinCount = 3 + random.nextInt(4);
        do {
            board = new StringBuilder("012345".substring(0, coinCount));
            while (board.length() < length)
                board.insert(random.nextInt(board.length() + 1), '_');
        } while (isGameOver());
    }

    // Legal when the text just before the coin is all underscores.
    public boolean move(int which, int count) {
        if (which < 0 || which >= coinCount)
            return false;
        int at = board.indexOf("" + which);
        if (count < 1 || count > at || !board.substring(at - count, at).matches("_+"))
            return false;
        board.setCharAt(at - count, board.charAt(at));
        board.setCharAt(at, '_');
        return true;
    }

    // The first gap is after the last coin.
    public boolean isGameOver() {
        return board.indexOf("_") == coinCount;
    }

    public static void main(String[] args) {
        int length = 12;
        if (args.length > 0 && args[0].matches("\\d\\d?"))
            length = Math.max(8, Math.min(40, Integer.parseInt(args[0])));

        CoinStrip game = new CoinStrip(length);
        Scanner stdin = new Scanner(System.in);
        int player = 0;
        System.out.println(game.board);
        System.out.print("Player " + player + " move: ");
        while (stdin.hasNextLine()) {
            String[] parts = stdin.nextLine().trim().split("\\s+");
            boolean numbers = parts.length == 2 && parts[0].matches("\\d{1,6}") && parts[1].matches("\\d{1,6}");
            if (numbers && game.move(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]))) {
                if (game.isGameOver()) {
                    System.out.println("Player " + player + " wins");
                    System.exit(0);
                }
                player = 1 - player;
                System.out.println(game.board);
                System.out.print("Player " + player + " move: ");
            } else {
                System.out.print("Bad move. Give a coin and a distance: ");
            }
        }
    }
}
