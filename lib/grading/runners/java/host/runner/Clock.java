package cs1labs.runner;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;

/** A run's time, which follows its seed and passes without being waited for. */
final class Clock {
  private static final long EARLIEST_MS = 1_700_000_000_000L;
  private static final long MS = 1_000_000;

  /** How often a sleeper looks whether the other threads have come to rest, before it goes on. */
  private static final int MOST_LOOKS = 200;

  private final Run run;
  private final Random pace;

  /** When each sleeping thread is to wake. */
  private final Map<Thread, Long> sleepers = new LinkedHashMap<>();

  private long nanos;
  private long sleptMs;

  Clock(Run run) {
    this.run = run;
    nanos = EARLIEST_MS * MS + (run.random.nextLong() >>> 9);
    pace = new Random(nanos);
  }

  /** A step follows a person's pause, so that lots which are drawn from the clock vary. */
  synchronized void beginStep() {
    sleptMs = 0;
    nanos += 500 * MS + (long) (pace.nextDouble() * 2500 * MS);
  }

  /** About a millisecond later each time, so that a loop that watches the clock soon ends. */
  synchronized long readNanos() {
    return nanos += MS + 3;
  }

  synchronized void sleep(long ms) throws InterruptedException {
    if (ms > Limits.sleepMs - sleptMs) {
      throw run.abort(Stops.limit("hung", "sleep", Crashes.placeOf(new Throwable(), run)));
    }
    long due = nanos + ms * MS;
    if (run.threads.activeCount() > 1) awaitTurn(due);
    sleptMs += Math.max(0, due - nanos) / MS;
    nanos = Math.max(nanos, due);
  }

  /** Threads wake in the order that real time would give, each once the others are at rest. */
  private void awaitTurn(long due) throws InterruptedException {
    Thread self = Thread.currentThread();
    sleepers.put(self, due);
    try {
      for (int looks = 0; !run.isOver(); wait(1)) {
        if (run.step == null || firstToWake() != self) continue;
        if (othersRest() || ++looks > MOST_LOOKS) return;
      }
    } finally {
      sleepers.remove(self);
    }
  }

  private Thread firstToWake() {
    Thread first = null;
    for (Thread thread : sleepers.keySet()) {
      if (first == null || sleepers.get(thread) < sleepers.get(first)) first = thread;
    }
    return first;
  }

  private boolean othersRest() {
    for (Thread thread : run.threads.live()) {
      Thread.State state = thread.getState();
      boolean busy = state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED;
      if (busy && !sleepers.containsKey(thread)) return false;
    }
    return true;
  }
}
