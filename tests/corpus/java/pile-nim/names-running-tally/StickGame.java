// Sample submission, written for CS1 Labs.
package games;

import java.util.Random;
import java.util.Scanner;

/**
 * Four heap Nim. The winner of a game goes first in the next one.
 */
public class StickGame {
  private final Scanner scanner = new Scanner(System.in);
  private final Random random = new Random();
  private final int[] heaps = new int[4];
  private final String[] names = new String[2];
  private final int[] wins = new int[2];
  private int current = 0;

  public static void main(String[] args) {
    new StickGame().run();
  }

  /** Plays games for as long as the players like. */
  private void run() {
    for (int i = 0; i < 2; i++) {
      System.out.printf("Player %d, what is your name? ", i + 1);
      names[i] = scanner.nextLine();
    }
    boolean playing = true;
    while (playing) {
      for (int i = 0; i < heaps.length; i++) {
        heaps[i] = 4 + random.nextInt(5);
      }
      show();
      while (!allEmpty()) {
        move();
        show();
        current = 1 - current;
      }
      wins[current]++;
      System.out.printf("%s took the last stick, so %s wins - congratulations!%n",
          names[1 - current], names[current]);
      System.out.printf("Score: %s %d, %s %d%n", names[0], wins[0], names[1], wins[1]);
      System.out.print("Another game? Type yes or no: ");
      playing = scanner.next().equalsIgnoreCase("yes");
    }
    System.out.printf("Games won: %s %d, %s %d%n", names[0], wins[0], names[1], wins[1]);
  }

  /** Asks for the whole move again if any part of it is wrong. */
  private void move() {
    while (true) {
      System.out.print(names[current] + ", choose a heap (1-4): ");
      int heap = scanner.nextInt() - 1;
      System.out.print("Number of sticks to remove: ");
      int count = scanner.nextInt();
      if (heap >= 0 && heap < 4 && count > 0 && count <= heaps[heap]) {
        heaps[heap] -= count;
        return;
      }
      System.out.println("You can't do that. Try again.");
    }
  }

  /** True when every stick is gone. */
  private boolean allEmpty() {
    for (int size : heaps) {
      if (size > 0) {
        return false;
      }
    }
    return true;
  }

  /** Prints each heap with its size. */
  private void show() {
    for (int i = 0; i < heaps.length; i++) {
      System.out.printf("Heap %d: %s (%d)%n", i + 1, "|".repeat(heaps[i]), heaps[i]);
    }
  }
}
