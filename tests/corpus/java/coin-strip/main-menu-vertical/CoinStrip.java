import java.util.*;

public class CoinStrip implements TwoPlayerGame {
  private Vector<Coin> v = new Vector<Coin>();
  private int player = 0;
  private static Scanner s = new Scanner(System.in);
  private static class Coin { private int sq; Coin(int q) { sq = q; } }

  public CoinStrip() {
    int q = 0;
    for (int i = 3 + (int) (Math.random() * 2); i > 0; i--) { q += 1 + (int) (Math.random() * 3); v.addElement(new Coin(q)); }
  }
  public int getResource(int c) { return v.elementAt(c).sq; }
  public int getPlayer() { return player; }
  public void setPlayer(int p) { player = p; }
  public boolean isGameOver() { return v.lastElement().sq + 1 == v.size(); }
  public boolean isValidMove(int c, int n) {
    if (c < 0 || c >= v.size() || n < 1) { return false; }
    return getResource(c) - n >= (c == 0 ? 0 : getResource(c - 1) + 1);
  }
  public boolean setResource(int c, int n) {
    if (isValidMove(c, n)) { v.get(c).sq -= n; return true; }
    return false;
  }
  public void displayBoard() {
    System.out.println("==LEFT END==");
    int c = 0;
    for (int q = 0; c < v.size(); q++) {
      if (getResource(c) == q) { System.out.println("[ coin " + c++ + " ]"); } else { System.out.println("[        ]"); }
    }
  }
  private static void play() {
    CoinStrip g = new CoinStrip();
    g.displayBoard();
    while (true) {
      System.out.print("Player " + g.getPlayer() + " enter move: ");
      String[] t = s.nextLine().trim().split("\\s+");
      try {
        if (t.length != 2 || !g.setResource(Integer.parseInt(t[0]), Integer.parseInt(t[1]))) { throw new IllegalArgumentException(); }
      } catch (IllegalArgumentException e) { System.out.println("Not a legal move."); continue; }
      g.displayBoard();
      if (g.isGameOver()) { System.out.println("Player " + g.getPlayer() + " wins!\n"); return; }
      g.setPlayer(1 - g.getPlayer());
    }
  }
  public static void main(String[] args) {
    try {
      while (true) {
        System.out.print("MENU\n 1. Play\n 2. Rules\n 3. Quit\nchoice: ");
        String c = s.nextLine().trim();
        if (c.equals("1")) { play(); }
        if (c.equals("2")) { System.out.println("Type coin then spaces. Coins slide to the left end. No jumping."); }
        if (c.equals("3")) { break; }
      }
    } catch (NoSuchElementException e) { System.out.println("bye"); }
  }
}
