import java.util.*;

public class CoinStrip {
  private static final Scanner KEYS = new Scanner(System.in);
  private static final Random DICE = new Random();
  private static int[] at;
  private static int width;

  private static boolean finished() {
    return at[at.length - 1] == at.length - 1;
  }

  private static void scatter(int count) {
    List<Integer> squares = new ArrayList<>();
    for (int s = 0; s < width; s++) squares.add(s);
    Collections.shuffle(squares, DICE);
    at = new int[count];
    for (int c = 0; c < count; c++) at[c] = squares.get(c);
    Arrays.sort(at);
  }

  private static void deal() {
    width = 14;
    do {
      scatter(3 + DICE.nextInt(3));
    } while (finished());
  }

  private static void draw() {
    StringBuilder row = new StringBuilder();
    for (int s = 0; s < width; s++) {
      int coin = Arrays.binarySearch(at, s);
      row.append(coin >= 0 ? " " + (coin + 1) + " " : " _ ");
    }
    System.out.println(row);
  }

  private static boolean allowed(int coin, int steps) {
    if (coin < 1 || coin > at.length || steps < 1) return false;
    boolean[] taken = new boolean[width];
    for (int square : at) taken[square] = true;
    int wall = coin == 1 ? -1 : at[coin - 2];
    return at[coin - 1] - steps > wall;
  }

  private static int number(String question) {
    while (true) {
      System.out.print(question);
      if (KEYS.hasNextInt()) return KEYS.nextInt();
      KEYS.next();
      KEYS.nextLine();
    }
  }

  private static int[] ask(int side) {
    int coin = number("Player " + side + ", which coin? ");
    if (coin < 1 || coin > at.length) return null;
    int steps = number("How far? ");
    while (!allowed(coin, steps)) {
      System.out.println("Not that far.");
      steps = number("How far? ");
    }
    return new int[] {coin, steps};
  }

  public static void main(String[] args) {
    deal();
    draw();
    int side = 1;
    while (!finished()) {
      int[] move = ask(side);
      if (move == null || !allowed(move[0], move[1])) {
        System.out.println("That cannot be played.");
        continue;
      }
      at[move[0] - 1] -= move[1];
      draw();
      side = 3 - side;
    }
    System.out.println("Player " + (3 - side) + " wins the strip.");
  }
}
