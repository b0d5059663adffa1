// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;
import java.util.Vector;

/** Only the coins' places are kept, so the picture stops at the last coin. */
public class CoinStrip implements TwoPlayerGame {
  protected Vector<Integer> places = new Vector<Integer>();

  /** Lays down 3 to 12 coins. The first is never at the very left, so it can move. */
  public CoinStrip(Random random) {
    int count = random.nextInt(10) + 3;
    int place = random.nextInt(2) + 1;
    for (int i = 0; i < count; i++) {
      places.add(place);
      place += random.nextInt(3) + 1;
    }
  }

  /** Empty squares straight to the left of a coin. */
  private int room(int cn) {
    if (cn == 0) {
      return places.get(0);
    }
    return places.get(cn) - places.get(cn - 1) - 1;
  }

  @Override
  public boolean legalMove(int cn, int ns) {
    return 0 <= cn && cn < places.size() && 0 < ns && ns <= room(cn);
  }

  @Override
  public void applyMove(int cn, int ns) {
    places.set(cn, places.get(cn) - ns);
  }

  @Override
  public boolean isGameOver() {
    return places.lastElement() == places.size() - 1;
  }

  @Override
  public String toString() {
    String text = "";
    for (int cn = 0; cn < places.size(); cn++) {
      text += "_".repeat(room(cn)) + "[" + cn + "]";
    }
    return text;
  }

  /** Reads one move from each line. */
  public static void main(String[] args) {
    CoinStrip strip = new CoinStrip(new Random());
    Scanner input = new Scanner(System.in);
    boolean firstPlayer = true;
    System.out.println(strip);
    while (!strip.isGameOver()) {
      System.out.print((firstPlayer ? "(Player 1)" : "(Player 2)") + " Enter move: ");
      if (!input.hasNextLine()) {
        return;
      }
      String[] words = input.nextLine().trim().split("\\s+");
      if (words.length != 2) {
        System.out.println("Please type two numbers: <coin> <spaces>");
        continue;
      }
      try {
        int cn = Integer.parseInt(words[0]);
        int ns = Integer.parseInt(words[1]);
        if (strip.legalMove(cn, ns)) {
          strip.applyMove(cn, ns);
          firstPlayer = !firstPlayer;
        } else {
          System.out.println("Illegal move.");
        }
        System.out.println(strip);
      } catch (NumberFormatException e) {
        System.out.println("Please type two numbers: <coin> <spaces>");
      }
    }
    System.out.println("No more moves. Game over!");
  }
}
