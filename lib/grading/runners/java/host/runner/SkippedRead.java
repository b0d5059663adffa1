package cs1labs.runner;

import cs1labs.wire.Message;
import java.util.Scanner;

/**
 * Notices a question that was never waited for, because `nextLine` took the empty rest of the line
 * from which `nextInt` had read.
 */
final class SkippedRead {
  private final Run run;
  private String typed = "";
  private Message place;
  private int printedBefore;

  SkippedRead(Run run) {
    this.run = run;
  }

  void noteTyped(String line) {
    typed = line;
  }

  String nextLine(Scanner scanner) {
    int printed = run.streams.unsentBytes();
    boolean followsToken = printed > 0 && hasJustReadTypedToken(scanner);
    String line = scanner.nextLine();
    if (followsToken && line.isEmpty()) {
      place = Crashes.placeOf(new Throwable(), run);
      printedBefore = printed;
    }
    return line;
  }

  private boolean hasJustReadTypedToken(Scanner scanner) {
    try {
      return !typed.isEmpty() && typed.endsWith(scanner.match().group());
    } catch (IllegalStateException nothingRead) {
      return false;
    }
  }

  /** The stop, with the place of such a read in its step. One that is made up for is left out. */
  Message mark(Message stop) {
    Message skipped = place;
    place = null;
    boolean readsAgain = stop == Stops.WAITING && run.streams.unsentBytes() == printedBefore;
    if (skipped == null || readsAgain) return stop;
    Message marked = Message.of("skippedRead", skipped);
    marked.putAll(stop);
    return marked;
  }
}
