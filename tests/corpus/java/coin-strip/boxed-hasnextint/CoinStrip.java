import java.util.Random;
import java.util.Scanner;

/** Silver Dollar Game. I store the square that each coin is on. */
public class CoinStrip implements TwoPlayerGame {
    private int[] spots;
    private int length;

    public CoinStrip() {
        Random rand = new Random();
        spots = new int[3 + rand.nextInt(3)];
        do {
            int at = -1;
            for (int i = 0; i < spots.length; i++) {
                at += 1 + rand.nextInt(4);
                spots[i] = at;
            }
            length = at + 2;
        } while (isGameOver());
    }

    public boolean isValidMove(int coin, int spaces) {
        if (coin < 1 || coin > spots.length) {
            return false;
        }
        int wall = coin == 1 ? -1 : spots[coin - 2];
        return spaces >= 1 && spots[coin - 1] - spaces > wall;
    }

    public void makeMove(int coin, int spaces) {
        spots[coin - 1] -= spaces;
    }

    public boolean isGameOver() {
        return spots[spots.length - 1] == spots.length - 1;
    }

    public String toString() {
        String edge = "+";
        String middle = "|";
        int next = 0;
        for (int i = 0; i < length; i++) {
            edge += "---+";
            if (next < spots.length && spots[next] == i) {
                next++;
                middle += " " + next + " |";
            } else {
                middle += "   |";
            }
        }
        return edge + "\n" + middle + "\n" + edge;
    }

    // gives back MIN_VALUE when the player typed something that is not a number
    private static int readNumber(Scanner in) {
        if (!in.hasNextInt()) {
            if (!in.hasNext()) {
                System.exit(0);
            }
            in.nextLine();
            System.out.print("Numbers only please. Type the move again: ");
            return Integer.MIN_VALUE;
        }
        return in.nextInt();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        CoinStrip game = new CoinStrip();
        int player = 2;
        System.out.println("Slide coins to the left. Whoever moves last is the winner.");
        while (!game.isGameOver()) {
            player = 3 - player;
            System.out.println(game);
            System.out.print("Player " + player + ", coin and distance: ");
            boolean moved = false;
            while (!moved) {
                int coin = readNumber(in);
                if (coin == Integer.MIN_VALUE) {
                    continue;
                }
                int spaces = readNumber(in);
                if (spaces == Integer.MIN_VALUE) {
                    continue;
                }
                if (game.isValidMove(coin, spaces)) {
                    game.makeMove(coin, spaces);
                    moved = true;
                } else {
                    System.out.print("Illegal move! Try another: ");
                }
            }
        }
        System.out.println(game);
        System.out.println("Player " + player + " wins!");
    }
}
