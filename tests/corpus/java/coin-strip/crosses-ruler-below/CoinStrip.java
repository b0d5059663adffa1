// Sample submission, written for CS1 Labs.
import java.util.Scanner;

// The strip is ten chars. A coin is chosen by its index, shown under the board.
public class CoinStrip implements TwoPlayerGame {
  private static final char COIN = 'x';
  private static final char EMPTY = '_';
  private char[] cells;

  // 3, 4 or 5 coins in random cells
  public CoinStrip() {
    do {
      cells = "__________".toCharArray();
      int toPlace = 3 + (int) (3 * Math.random());
      while (toPlace > 0) {
        int index = (int) (cells.length * Math.random());
        if (cells[index] == EMPTY) {
          cells[index] = COIN;
          toPlace--;
        }
      }
    } while (isGameOver());
  }

  // goes through the rules one at a time
  public String checkMove(int where, int howFar) {
    if (where < 0 || where >= cells.length || cells[where] != COIN) {
      return "there is no coin on that square";
    }
    if (howFar < 1) {
      return "a coin must move left by at least one space";
    }
    if (howFar > where) {
      return "the coin would fall off the strip";
    }
    for (int i = where - 1; i >= where - howFar; i--) {
      if (cells[i] == COIN) {
        return "another coin is in the way";
      }
    }
    return null;
  }

  public void doMove(int where, int howFar) {
    cells[where] = EMPTY;
    cells[where - howFar] = COIN;
  }

  // the strip with the indexes underneath
  public void print() {
    String top = "";
    String bottom = "";
    for (int i = 0; i < cells.length; i++) {
      top += cells[i] + "|";
      bottom += i + " ";
    }
    System.out.println("\n" + top + "\n" + bottom);
  }

  // finished when no coin has a gap before it
  public boolean isGameOver() {
    return !new String(cells).contains("_x");
  }

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    CoinStrip board = new CoinStrip();
    int turn = 1;
    while (!board.isGameOver()) {
      board.print();
      System.out.print("Player " + turn + " - square of the coin to move: ");
      String problem = "you have to type whole numbers";
      if (sc.hasNextInt()) {
        int where = sc.nextInt();
        System.out.print("Number of spaces: ");
        if (sc.hasNextInt()) {
          int howFar = sc.nextInt();
          problem = board.checkMove(where, howFar);
          if (problem == null) {
            board.doMove(where, howFar);
            turn = turn % 2 + 1;
            continue;
          }
          System.out.println("Illegal move: " + problem + ".");
          continue;
        }
      }
      // we only get here if something was not a number
      if (!sc.hasNext()) {
        return;
      }
      sc.next();
      if (sc.hasNextLine()) {
        sc.nextLine();
      }
      System.out.println("Error: " + problem + ".");
    }
    board.print();
    System.out.println("Player " + turn + " cannot move, so Player " + (turn % 2 + 1) + " wins.");
  }
}
