// Sample submission, written for CS1 Labs.
import java.util.Scanner;

// Nim with four heaps. Whoever has to take the last stick loses.
public class PileNim {
    static Scanner input = new Scanner(System.in);

    public static void main(String[] args) {
        int wins1 = 0;
        int wins2 = 0;
        String again;
        do {
            int winner = playGame();
            System.out.println("Congratulations Player " + winner + ", you win!");
            if (winner == 1) {
                wins1++;
            } else {
                wins2++;
            }
            System.out.print("Play again? (y/n) ");
            again = input.next();
        } while (again.toLowerCase().startsWith("y"));
        System.out.println("Player 1 won " + wins1 + " game(s).");
        System.out.println("Player 2 won " + wins2 + " game(s).");
    }

    // Plays one game and returns the winner's number.
    public static int playGame() {
        int[] heaps = new int[4];
        for (int i = 0; i < 4; i++) {
            heaps[i] = (int) (Math.random() * 5) + 4;
        }
        display(heaps);
        int player = 1;
        while (heaps[0] + heaps[1] + heaps[2] + heaps[3] > 0) {
            takeTurn(heaps, player);
            display(heaps);
            player = 3 - player;
        }
        return player; // the one who did not take the last stick
    }

    // Gets a valid move and takes the sticks away.
    public static void takeTurn(int[] heaps, int player) {
        System.out.print("Player " + player + ", which heap? ");
        int heap = input.nextInt();
        while (heap < 1 || heap > 4 || heaps[heap - 1] == 0) {
            System.out.println("Invalid heap.");
            System.out.print("Player " + player + ", which heap? ");
            heap = input.nextInt();
        }
        System.out.print("How many sticks? ");
        int sticks = input.nextInt();
        while (sticks < 1 || sticks > heaps[heap - 1]) {
            System.out.println("Invalid number of sticks.");
            System.out.print("How many sticks? ");
            sticks = input.nextInt();
        }
        heaps[heap - 1] -= sticks;
    }

    // Draws the heaps.
    public static void display(int[] heaps) {
        System.out.println();
        for (int i = 0; i < heaps.length; i++) {
            System.out.print("Heap " + (i + 1));
            for (int stick = 0; stick < heaps[i]; stick++) {
                System.out.print(" |");
            }
            System.out.println();
        }
    }
}
