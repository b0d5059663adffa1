package cs1labs.runner;

/**
 * Unwinds the student's code. Catching it is no use: every later tick, read or write throws again.
 */
@SuppressWarnings("serial")
final class Abort extends Error {
  Abort() {
    super(null, null, false, false);
  }
}
