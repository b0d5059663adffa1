// Sample submission, written for CS1 Labs.
// lab 2. the vector holds where each coin is. coins start at 0 like arrays do
import java.util.Scanner;
import java.util.Vector;

public class CoinStrip implements TwoPlayerGame {

  protected Vector<Integer> coins = new Vector<Integer>();
  protected int length;

  public CoinStrip(int howMany) {
    // the first coin is never on the first square so theres always a move
    int spot = 1 + (int) (Math.random() * 3);
    for (int i = 0; i < howMany; i++) {
      coins.add(spot);
      spot += 1 + (int) (Math.random() * 3);
    }
    length = coins.lastElement() + 1;
  }

  // how many empty squares are in front of a coin
  private int room(int coin) {
    if (coin == 0) {
      return coins.get(0);
    }
    return coins.get(coin) - coins.get(coin - 1) - 1;
  }

  public boolean isLegal(int coin, int dist) {
    if (coin < 0 || coin >= coins.size()) {
      return false;
    }
    return dist > 0 && dist <= room(coin);
  }

  public void move(int coin, int dist) {
    coins.set(coin, coins.get(coin) - dist);
  }

  // if the last coin is all the way in then the rest must be too
  public boolean isGameOver() {
    return coins.lastElement() == coins.size() - 1;
  }

  public String toString() {
    String s = "";
    for (int i = 0; i < length; i++) {
      if (coins.contains(i)) {
        s = s + coins.indexOf(i) + " ";
      } else {
        s = s + "_ ";
      }
    }
    return s;
  }

  public static void main(String[] args) {
    CoinStrip strip = new CoinStrip(3 + (int) (Math.random() * 5));
    Scanner sc = new Scanner(System.in);
    int turns = 0;
    System.out.println("silver dollar game with " + strip.coins.size() + " coins");
    while (!strip.isGameOver()) {
      System.out.println();
      System.out.println(strip);
      System.out.println("player " + (turns % 2 + 1) + " go (coin# spaces)");
      if (!sc.hasNextLine()) {
        return;
      }
      String[] words = sc.nextLine().trim().split("\\s+");
      if (words.length != 2) {
        System.out.println("i need two numbers");
        continue;
      }
      try {
        int coin = Integer.parseInt(words[0]);
        int dist = Integer.parseInt(words[1]);
        if (strip.isLegal(coin, dist)) {
          strip.move(coin, dist);
          System.out.println("moving coin " + coin + " by " + dist);
          turns++;
        } else {
          System.out.println("you cant do that");
        }
      } catch (NumberFormatException e) {
        System.out.println("those arent numbers i can use");
      }
    }
    System.out.println();
    System.out.println(strip);
    System.out.println("game over after " + turns + " moves, player " + ((turns - 1) % 2 + 1) + " won");
  }
}
