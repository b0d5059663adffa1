package cs1labs.runner;

import java.util.Scanner;

/** Loads what nearly every program uses, while the submission is still being compiled. */
final class Warmup {
  private Warmup() {}

  static void run() {
    Scanner scanner = new Scanner("12 word\n");
    String.format("%d %s%n", scanner.nextInt(), scanner.nextLine());
  }
}
