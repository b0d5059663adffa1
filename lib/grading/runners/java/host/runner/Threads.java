package cs1labs.runner;

import cs1labs.wire.Message;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinWorkerThread;

/** The thread that runs the student's code, and all that it starts. */
final class Threads extends ThreadGroup {
  private static final int DISMISSAL_POLLS = 100;

  /** Threads of earlier runs, such as a timer's, that would not end but can do nothing more. */
  private final Set<Thread> disowned = ConcurrentHashMap.newKeySet();

  private volatile Message crash;

  Threads() {
    super("main");
  }

  /** Those of the current run. */
  Thread[] live() {
    Thread[] all = new Thread[activeCount() + 8];
    int count = 0;
    for (int i = 0, found = enumerate(all); i < found; i++)
      if (!isDisowned(all[i])) all[count++] = all[i];
    return Arrays.copyOf(all, count);
  }

  boolean isDisowned(Thread thread) {
    return disowned.contains(thread);
  }

  boolean hasDisowned() {
    return !disowned.isEmpty();
  }

  void disown(Thread thread) {
    disowned.add(thread);
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    Run run = Run.current;
    if (thrown instanceof Abort || isDisowned(thread) || run.isOver()) return;
    Message stop = Crashes.explain(thrown, run);
    if (!Stops.allowsAnotherCall(stop)) run.end(stop);
    else if (crash == null) crash = stop;
  }

  /** Waits, as `java` does, for the threads that outlive `main`. Gives the first crash of any. */
  Message awaitOthers(Run run) {
    for (boolean waited = true; waited && !run.isOver(); ) {
      waited = false;
      for (Thread thread : live()) {
        if (thread == run.thread || thread.isDaemon() || run.isOver()) continue;
        waited = true;
        try {
          thread.join();
        } catch (InterruptedException perhapsOver) {
          break;
        }
      }
    }
    return crash;
  }

  /** Ends the other threads of a run that is over. False if the process is better replaced. */
  boolean dismiss() {
    crash = null;
    if (activeCount() == 1 && !hasDisowned()) return true;
    for (int polls = 0; polls < DISMISSAL_POLLS; polls++) {
      boolean busy = false;
      for (Thread thread : live()) {
        if (thread == Thread.currentThread()) continue;
        busy |= thread.getState() == Thread.State.RUNNABLE;
        // The JDK's common pool serves later runs too.
        if (thread instanceof ForkJoinWorkerThread) continue;
        disown(thread);
        thread.interrupt();
      }
      disowned.removeIf(thread -> !thread.isAlive());
      if (!busy
          && disowned.stream().noneMatch(thread -> thread.getState() == Thread.State.RUNNABLE)) {
        return disowned.size() < Limits.threads;
      }
      try {
        Thread.sleep(1);
      } catch (InterruptedException byADyingThread) {
        // Looks again at once.
      }
    }
    return false;
  }
}
