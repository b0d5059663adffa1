package cs1labs.runner;

import cs1labs.wire.Message;

/** The grader's limits, and its words for each: see limits.ts. */
final class Limits {
  static long stepOutput;
  static long runOutput;
  static long floodKept;
  static long messageChars;
  static long valueItems;
  static long valueDepth;
  static long sleepMs;
  static long pieceMs;
  static long pieceChars;
  static long threads;
  static long countedMs;
  static long ticksPerMs;
  static long leastCpuMs;
  static Message messages;

  private Limits() {}

  static void set(Message limits) {
    stepOutput = limits.number("stepOutput");
    runOutput = limits.number("runOutput");
    floodKept = limits.number("floodKept");
    messageChars = limits.number("messageChars");
    valueItems = limits.number("valueItems");
    valueDepth = limits.number("valueDepth");
    sleepMs = limits.number("sleepMs");
    pieceMs = limits.number("pieceMs");
    pieceChars = limits.number("pieceChars");
    threads = limits.number("threads");
    countedMs = limits.number("countedMs");
    ticksPerMs = limits.number("ticksPerMs");
    leastCpuMs = limits.number("leastCpuMs");
    messages = limits.message("messages");
  }

  /** Long enough that the grader sees that it was cut. */
  static String clip(String text) {
    return text.length() > messageChars ? text.substring(0, (int) messageChars + 1) : text;
  }
}
