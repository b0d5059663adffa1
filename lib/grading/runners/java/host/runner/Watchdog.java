package cs1labs.runner;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/**
 * Stops a step that passes a limit. It counts the processor time of the student's own threads, and
 * its own polls in place of time on the clock, so that a busy machine changes nothing.
 */
final class Watchdog {
  private static final long POLL_MS = 5;

  /** Loading the JDK's classes is not the student's work. This much of it is let off in a step. */
  private static final long LOADING_ALLOWANCE_MS = 500;

  /** How long code may take to notice an alarm, and then to unwind. */
  private static final long NOTICE_MS = 30;

  private static final long UNWIND_MS = 200;

  /** Once a step has taken this share of the heap, the collector's time counts as its own. */
  private static final double GREEDY = 0.15;

  /** Past this share of the heap, the collector would struggle for seconds before it gave up. */
  private static final double FULL = 0.75;

  private final RunnerHost host;
  private final Threads threads;
  private Map<Thread, Long> cpuNanos = new HashMap<>();
  private long classesLoaded;
  private long polls;
  private double leastHeap;
  private long processNanos;
  private double busyMs;
  private double idleMs;
  private double loadingMs;
  private double sinceAlarmMs;

  Watchdog(RunnerHost host, Threads threads) {
    this.host = host;
    this.threads = threads;
  }

  void watch() throws InterruptedException {
    for (Object watched = null; ; ) {
      Thread.sleep(POLL_MS);
      Run run = Run.current;
      Object step = run == null ? null : run.step;
      try {
        if (step != null && step == watched) inspect(run, step);
        else forget();
      } catch (OutOfMemoryError full) {
        // The student's thread is about to meet the same error.
      }
      watched = step;
    }
  }

  private static long allowedMs(Run run) {
    return Math.max(run.cpuMs, Limits.leastCpuMs);
  }

  private void forget() {
    cpuNanos.clear();
    busyMs = idleMs = loadingMs = sinceAlarmMs = polls = processNanos = 0;
    leastHeap = heapShare();
  }

  private void inspect(Run run, Object step) {
    Thread[] live = threads.live();
    boolean idle = true;
    for (Thread thread : live) idle &= thread.getState() != Thread.State.RUNNABLE;
    // Measuring is slow to set up, and most steps end long before it is needed.
    boolean measuring = ++polls * POLL_MS * 8 >= allowedMs(run) || live.length > 1 || run.isOver();
    double spentMs = measuring ? measure(live) : 0;
    leastHeap = Math.min(leastHeap, heapShare());
    double taken = heapShare() - leastHeap;
    boolean greedy = !run.isOver() && taken > GREEDY;
    if (greedy) spentMs = Math.max(spentMs, measureProcess());
    else processNanos = 0;
    boolean heapIsFull =
        greedy && (taken > FULL / 2 && busyMs + spentMs > allowedMs(run) || isHeapFull());
    synchronized (run) {
      if (run.step == step) judge(run, live.length, heapIsFull, spentMs, idle ? POLL_MS : 0);
    }
    if (run.isOver() && run.step == step && sinceAlarmMs > UNWIND_MS) host.giveUpOn(run);
  }

  private void judge(
      Run run, int threadCount, boolean heapIsFull, double spentMs, double waitedMs) {
    busyMs += spentMs;
    idleMs += waitedMs;
    if (run.isOver() || run.overtime != null) {
      sinceAlarmMs += spentMs + waitedMs;
      if (!run.isOver() && sinceAlarmMs > NOTICE_MS) run.end(run.overtime.stop());
    } else if (threadCount > Limits.threads) {
      run.end(Stops.limit("out-of-memory", "threads", null));
    } else if (heapIsFull) {
      run.end(
          Stops.limit("out-of-memory", "memory", Crashes.placeOf(run.thread.getStackTrace(), run)));
    } else if (busyMs > allowedMs(run)) {
      run.callTime();
    } else if (idleMs > allowedMs(run)) {
      run.end(Stops.limit("hung", "sleep", Crashes.placeOf(run.thread.getStackTrace(), run)));
    }
  }

  /** The processor time used since the last poll, unless it went on loading classes. */
  private double measure(Thread[] live) {
    Map<Thread, Long> now = new HashMap<>();
    double spentMs = 0;
    for (Thread thread : live) {
      long nanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
      now.put(thread, nanos);
      spentMs +=
          Math.max(0, nanos - cpuNanos.getOrDefault(thread, cpuNanos.isEmpty() ? nanos : 0)) / 1e6;
    }
    cpuNanos = now;
    long before = classesLoaded;
    classesLoaded = ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount();
    if (classesLoaded == before || loadingMs > LOADING_ALLOWANCE_MS) return spentMs;
    loadingMs += spentMs;
    return 0;
  }

  private double measureProcess() {
    long before = processNanos;
    processNanos =
        ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
    return before == 0 ? 0 : (processNanos - before) / 1e6;
  }

  private static boolean isHeapFull() {
    if (heapShare() < FULL) return false;
    System.gc();
    return heapShare() > 0.9 * FULL;
  }

  /** How much of the heap is taken, by garbage too. */
  private static double heapShare() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }
}
