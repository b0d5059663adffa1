package cs1labs.runner;

import cs1labs.wire.Message;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;

/** One run of the student's code from fresh state, step by step. */
final class Run {
  /** Who answers when the code waits. */
  interface Player {
    /** Takes the step that ended in the wait, and gives a line, or null to abandon the run. */
    String answer(Message waiting, Run asker);
  }

  /** Calls into the student's code, and gives the stop that it came to. */
  interface Task {
    Message perform() throws Throwable;
  }

  private static final Message ABANDONED = new Message();

  /** What is typed at a class that reads input as it loads, in case it asks until it is content. */
  private static final String[] BLANKS = "1 2 3 5 10 y n 0 -1 q 1 2 3 5 10 y n 0 -1 q".split(" ");

  static volatile Run current;

  final Thread thread = Thread.currentThread();
  final Threads threads;
  final Streams streams = new Streams(this);
  final SkippedRead skippedRead = new SkippedRead(this);
  final Random random;
  final Clock clock;

  /**
   * Stands for the step under way, so that the watchdog can tell one from the next. Null between.
   */
  volatile Object step;

  volatile long cpuMs;

  /** Set once the step's time is up. */
  volatile LoopFinder overtime;

  volatile RunLoader loader;

  /** Set while an object is made for the sake of one of its methods. */
  volatile Rehearsal rehearsal;

  /** What it means if the program ends without having asked anything; null for nothing special. */
  Message silentExit;

  /** Set while classes are initialised for the sake of a method. No one hears or answers them. */
  volatile boolean isLoading;

  boolean hasAsked;
  boolean overflowed;

  private final Player player;
  private final AtomicReference<Message> ending = new AtomicReference<>();
  private volatile boolean performing;
  private volatile boolean spoilt;
  private Message outcome;
  private int blanksTyped;

  Run(long seed, long cpuMs, Player player, Threads threads) {
    this.cpuMs = cpuMs;
    this.player = player;
    this.threads = threads;
    // Left unmixed, neighbouring seeds would give `Random` almost the same first number.
    long mixed = (seed + 1) * 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ mixed >>> 30) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
    random = new Random(mixed ^ mixed >>> 31);
    clock = new Clock(this);
    current = this;
    resetAlarm();
    Globals.reset();
  }

  /** The run that the calling code belongs to. It does not return if that is over. */
  static Run active() {
    Run run = current;
    Thread caller = Thread.currentThread();
    boolean stale = caller != run.thread && run.threads.isDisowned(caller);
    if (stale || run.isOver()) throw new Abort();
    return run;
  }

  void perform(Task task) {
    overflowed = false;
    performing = true;
    beginStep();
    try {
      outcome = task.perform();
    } catch (Throwable thrown) {
      if (Crashes.unwrap(thrown) instanceof VirtualMachineError) Globals.printersSpoilt = true;
      outcome = isOver() ? null : Crashes.explain(thrown, this);
    }
    streams.betweenReads(this::endStep);
    if (outcome != null && !Stops.allowsAnotherCall(outcome)) end(outcome);
    Thread.interrupted();
  }

  /** The watchdog judges under the same lock, so its verdict never falls on the next step. */
  private synchronized void endStep() {
    step = null;
    if (overtime != null && !isOver()) end(overtime.stop());
  }

  private void beginStep() {
    clock.beginStep();
    Tick.left = cpuMs <= Limits.countedMs ? cpuMs * Limits.ticksPerMs : Long.MAX_VALUE;
    step = new Object();
  }

  /** The step's time is up: its code is to name the loop that it is in, and stop. */
  synchronized void callTime() {
    if (overtime == null) overtime = new LoopFinder(this);
    Tick.alarm = true;
  }

  /** What followed the last wait, or null if the run was abandoned there. */
  Message takeLastStep() {
    performing = false;
    Message stop = isOver() ? ending.get() : outcome;
    return stop == ABANDONED ? null : stepTo(stop);
  }

  private Message stepTo(Message stop) {
    Message marked = skippedRead.mark(stop);
    return Message.of("output", streams.takeOutput(Stops.isRunaway(stop)), "stop", marked);
  }

  /** Waits for a line of input. */
  String ask() {
    if (rehearsal != null) throw rehearsal.cutShort();
    if (isLoading) {
      if (blanksTyped < BLANKS.length) return BLANKS[blanksTyped++];
      throw abort(Stops.unsupported("its class keeps reading input as it loads"));
    }
    hasAsked = true;
    endStep();
    String line = isOver() ? null : player.answer(stepTo(Stops.WAITING), this);
    beginStep();
    if (line == null) throw abort(ABANDONED);
    skippedRead.noteTyped(line);
    return line;
  }

  /** Initialises classes for the sake of a method. If they fail on our input, that is no crash. */
  void initialise(Task loading) throws Throwable {
    isLoading = true;
    try {
      loading.perform();
    } catch (ExceptionInInitializerError failure) {
      if (blanksTyped == 0) throw failure;
      throw abort(Stops.unsupported("its class reads input as it loads"));
    } finally {
      isLoading = false;
    }
  }

  /** The stop for a program that ends here. */
  Message exit(int code) {
    return silentExit != null && !hasAsked ? silentExit : Stops.exited(code);
  }

  /** Settles how the run ended, unless that is settled, and makes all of its code unwind. */
  void end(Message stop) {
    if (!ending.compareAndSet(null, stop)) return;
    if ("out-of-memory".equals(stop.text("kind"))) spoilt = true;
    Tick.alarm = true;
    if (Thread.currentThread() != thread && performing) thread.interrupt();
  }

  /** The same, from inside the student's code. */
  Abort abort(Message stop) {
    end(stop);
    return new Abort();
  }

  /** Silences the alarm, unless this run or a thread left from an earlier one has to stop. */
  synchronized void resetAlarm() {
    Tick.alarm = threads.hasDisowned();
    if (isOver() || overtime != null) Tick.alarm = true;
  }

  boolean isOver() {
    return ending.get() != null;
  }

  boolean isPerforming() {
    return performing;
  }

  /** Ends its threads, and says whether the process is fit for another run. */
  boolean close() {
    performing = false;
    end(ABANDONED);
    return threads.dismiss() && !spoilt;
  }
}
