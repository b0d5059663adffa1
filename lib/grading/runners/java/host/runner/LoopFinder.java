package cs1labs.runner;

import cs1labs.wire.Message;

/**
 * Names the loop that does not end. When time is up the code is most likely in some inner loop that
 * does, so it is watched for a few more ticks, and the outermost loop to come round is taken.
 */
final class LoopFinder {
  private static final int MAX_TICKS = 300;

  private final Run run;
  private int ticks;
  private int bestRank = Integer.MAX_VALUE;
  private Message place;

  LoopFinder(Run run) {
    this.run = run;
  }

  /** Takes note of a tick, whose line is 0 at the head of a method. Says whether to go on. */
  synchronized boolean observe(int line) {
    StackTraceElement[] frames = new Throwable().getStackTrace();
    Message here = Crashes.placeOf(frames, run);
    if (here != null) {
      boolean inOwnLoop = line > 0 && here.text("file").equals(fileOfTicker(frames));
      if (inOwnLoop) here.put("line", line);
      int rank = (inOwnLoop ? 0 : 1 << 30) + (frames.length << 16) + (int) here.number("line");
      if (rank < bestRank) {
        bestRank = rank;
        place = here;
      }
    }
    // A deep stack is slow to read.
    ticks += 1 + frames.length / 30;
    return ticks < MAX_TICKS;
  }

  private String fileOfTicker(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      if (!frame.getClassName().startsWith("cs1labs."))
        return run.loader.build.fileOf(frame.getClassName());
    }
    return null;
  }

  synchronized Message stop() {
    return Stops.limit(
        "hung", "loop", place != null ? place : Crashes.placeOf(run.thread.getStackTrace(), run));
  }
}
