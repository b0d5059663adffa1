package cs1labs.runner;

/** A run's time, which follows its seed and passes without being waited for. */
final class Clock {
  private static final long EARLIEST_MS = 1_700_000_000_000L;

  private final Run run;
  private long nanos;
  private long sleptMs;

  Clock(Run run) {
    this.run = run;
    nanos = EARLIEST_MS * 1_000_000 + (run.random.nextLong() >>> 9);
  }

  synchronized void beginStep() {
    sleptMs = 0;
  }

  /** About a millisecond later each time, so that a loop that watches the clock soon ends. */
  synchronized long readNanos() {
    return nanos += 1_000_003;
  }

  synchronized void sleep(long ms) {
    if (ms > Limits.sleepMs - sleptMs) {
      throw run.abort(Stops.limit("hung", "sleep", Crashes.placeOf(new Throwable(), run)));
    }
    sleptMs += ms;
    nanos += ms * 1_000_000;
  }
}
