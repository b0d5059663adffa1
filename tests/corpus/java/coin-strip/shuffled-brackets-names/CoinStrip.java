// Sample submission, written for CS1 Labs.
import java.util.*;

// Silver Dollar Game. The strip is a list of coin labels, with 0 for an empty square.
public class CoinStrip implements TwoPlayerGame {
  private static Scanner keyboard = new Scanner(System.in);
  private ArrayList<Integer> strip = new ArrayList<>();
  private int numCoins;

  // put in the coins and some gaps, then shuffle
  public CoinStrip() {
    Random rng = new Random();
    numCoins = rng.nextInt(4) + 3;
    for (int label = 1; label <= numCoins; label++)
      strip.add(label);
    int gaps = rng.nextInt(5) + 3;
    for (int i = 0; i < gaps; i++)
      strip.add(0);
    while (isGameOver())
      Collections.shuffle(strip);
  }

  // every square on the way has to be empty
  public boolean isLegal(int label, int distance) {
    int from = strip.indexOf(label);
    if (label < 1 || from == -1 || distance < 1 || distance > from)
      return false;
    for (int i = from - distance; i < from; i++) {
      if (strip.get(i) != 0)
        return false;
    }
    return true;
  }

  public void move(int label, int distance) {
    int from = strip.indexOf(label);
    Collections.swap(strip, from, from - distance);
  }

  // over when the first gap comes after all the coins
  public boolean isGameOver() {
    return strip.indexOf(0) == numCoins;
  }

  public String toString() {
    String picture = "";
    for (int label : strip)
      picture += label == 0 ? "[ ]" : "[" + label + "]";
    return picture;
  }

  // reads a number, or gives -1 if the player typed something else
  private static int readNumber() {
    if (!keyboard.hasNext())
      System.exit(0);
    if (keyboard.hasNextInt())
      return keyboard.nextInt();
    keyboard.next();
    return -1;
  }

  // reads a name
  private static String readName(String prompt) {
    System.out.print(prompt);
    if (!keyboard.hasNextLine())
      System.exit(0);
    return keyboard.nextLine();
  }

  // throws away what is left of a bad line
  private static void complain(String message) {
    if (keyboard.hasNextLine())
      keyboard.nextLine();
    System.out.println(message);
  }

  public static void main(String[] args) {
    String mover = readName("First player, enter your name: ");
    String other = readName("Second player, enter your name: ");
    CoinStrip game = new CoinStrip();
    System.out.println(game);
    while (!game.isGameOver()) {
      System.out.print(mover + ", which coin do you want to move? ");
      int label = readNumber();
      if (label < 1 || label > game.numCoins) {
        complain("There is no such coin.");
        continue;
      }
      System.out.print("How many spaces? ");
      int distance = readNumber();
      if (!game.isLegal(label, distance)) {
        complain("That move is not allowed.");
        continue;
      }
      game.move(label, distance);
      System.out.println(game);
      String temp = mover;
      mover = other;
      other = temp;
    }
    System.out.println("Congratulations " + other + ", you won!");
  }
}
