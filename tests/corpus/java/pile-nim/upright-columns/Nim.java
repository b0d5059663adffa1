// Sample submission, written for CS1 Labs.
/* NIM
 * The piles are drawn standing up like a bar graph.
 * If you pick up the very last stick you lose. */
import java.util.*;

class Nim {
  static Scanner sc = new Scanner(System.in);
  static int[] heap = new int[5]; // I dont use spot 0

  // draws from the top down
  static void draw() {
    System.out.println();
    int tallest = Math.max(Math.max(heap[1], heap[2]), Math.max(heap[3], heap[4]));
    for (int level = tallest; level >= 1; level--) {
      System.out.print("      ");
      for (int p = 1; p <= 4; p++) {
        if (heap[p] >= level) {
          System.out.print("  I ");
        } else {
          System.out.print("    ");
        }
      }
      System.out.println();
    }
    System.out.println("      ================");
    System.out.println("pile    1   2   3   4");
    System.out.println("left    " + heap[1] + "   " + heap[2] + "   " + heap[3] + "   " + heap[4]);
  }

  // asks a question until the answer is a number
  static int ask(String question) {
    System.out.println(question);
    while (!sc.hasNextInt()) {
      sc.next();
      System.out.println("Numbers only. " + question);
    }
    return sc.nextInt();
  }

  // plays a game, returns true if Player One won it
  static boolean playGame() {
    int total = 0;
    for (int p = 1; p <= 4; p++) {
      heap[p] = new Random().nextInt(5) + 4;
      total += heap[p];
    }
    boolean onesTurn = true;
    while (total > 0) {
      draw();
      System.out.println(onesTurn ? ">>> PLAYER ONE <<<" : ">>> PLAYER TWO <<<");
      int sticks = ask("How many sticks do you want to remove?");
      int pile = ask("From which pile?");
      if (pile < 1 || pile > 4) {
        System.out.println("No such pile!! Start your turn over.");
        continue;
      }
      if (sticks < 1 || sticks > heap[pile]) {
        System.out.println("Impossible amount!! Start your turn over.");
        continue;
      }
      heap[pile] -= sticks;
      total -= sticks;
      onesTurn = !onesTurn;
    }
    draw();
    return onesTurn;
  }

  public static void main(String[] args) {
    int oneWins = 0, twoWins = 0;
    int choice;
    do {
      if (playGame()) {
        System.out.println("PLAYER ONE IS VICTORIOUS! Congratulations!");
        oneWins++;
      } else {
        System.out.println("PLAYER TWO IS VICTORIOUS! Congratulations!");
        twoWins++;
      }
      choice = ask("Type 1 to play again or 0 to quit.");
    } while (choice == 1);
    System.out.println("Games won by Player One: " + oneWins);
    System.out.println("Games won by Player Two: " + twoWins);
  }
}
