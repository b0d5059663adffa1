// Sample submission, written for CS1 Labs.
import java.util.Scanner;

/**
 * Silver dollar game where the strip is just a String of o's and dashes.
 * Extra: you can play again when its over.
 */
public class CoinStrip implements TwoPlayerGame {

  private String strip;
  private int numberOfCoins;

  /** Starts with a won board and then sticks blanks in at random. */
  public CoinStrip() {
    numberOfCoins = (int) (Math.random() * 4 + 3);
    strip = "o".repeat(numberOfCoins);
    int blanks = (int) (Math.random() * 5 + 4);
    for (int i = 0; i < blanks; i++) {
      // always goes before the last coin so the game cant be over
      int cut = (int) (Math.random() * strip.length());
      strip = strip.substring(0, cut) + "-" + strip.substring(cut);
    }
  }

  /** Index of the nth coin from the left. */
  private int locate(int n) {
    int index = -1;
    for (int i = 0; i < n; i++) {
      index = strip.indexOf('o', index + 1);
    }
    return index;
  }

  @Override
  public boolean isValidMove(int coin, int spaces) {
    if (coin < 1 || coin > numberOfCoins) {
      return false;
    }
    int free = locate(coin) - locate(coin - 1) - 1;
    return spaces >= 1 && spaces <= free;
  }

  @Override
  public void update(int coin, int spaces) {
    char[] letters = strip.toCharArray();
    letters[locate(coin)] = '-';
    letters[locate(coin) - spaces] = 'o';
    strip = new String(letters);
  }

  @Override
  public boolean isGameOver() {
    return !strip.contains("-o");
  }

  @Override
  public String toString() {
    return "|" + strip.replace("o", "o|").replace("-", " |");
  }

  /** Plays one game. Returns false if the input ran out. */
  public boolean play(Scanner in) {
    int round = 1;
    String player = "";
    System.out.println("There are " + numberOfCoins + " coins, counted from the left starting at 1.");
    while (!isGameOver()) {
      player = round % 2 == 1 ? "Player 1" : "Player 2";
      System.out.println("\n----- Turn " + round + " -----");
      System.out.println(this);
      boolean finished = false;
      while (!finished) {
        System.out.print("(" + player + ") coin and distance? ");
        if (!in.hasNextLine()) {
          return false;
        }
        String line = in.nextLine().trim();
        try {
          int space = line.indexOf(' ');
          int coin = Integer.parseInt(line.substring(0, space));
          int spaces = Integer.parseInt(line.substring(space).trim());
          if (isValidMove(coin, spaces)) {
            update(coin, spaces);
            finished = true;
          } else {
            System.out.println("Sorry, coin " + coin + " can not move " + spaces + ".");
          }
        } catch (NumberFormatException | StringIndexOutOfBoundsException e) {
          System.out.println("Sorry, I couldnt read \"" + line + "\".");
        }
      }
      round++;
    }
    System.out.println("\n" + this);
    System.out.println("Thats the game! " + player + " made the last move and wins.");
    return true;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (new CoinStrip().play(in)) {
      System.out.print("Play again? (y/n) ");
      if (!in.hasNextLine() || !in.nextLine().trim().equalsIgnoreCase("y")) {
        break;
      }
    }
    System.out.println("Thanks for playing.");
  }
}
