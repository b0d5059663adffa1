package cs1labs.runner;

/** What the compiler's rewriting makes the student's code call. */
public final class Tick {
  /** Whether some code may have to stop. Volatile, or a compiled loop would never look again. */
  static volatile boolean alarm;

  /** The real runtime's steps are timed. There the JIT compiler drops the counting altogether. */
  private static final boolean COUNTS = !Boolean.getBoolean("cs1labs.plain");

  /** How many more the step may make. */
  static long left;

  private Tick() {}

  public static void loop(int line) {
    if (COUNTS && --left < 0 || alarm) heed(line);
  }

  public static void call() {
    if (COUNTS && --left < 0 || alarm) heed(0);
  }

  private static void heed(int line) {
    Run run = Run.active();
    if (left < 0) run.callTime();
    LoopFinder finder = run.overtime;
    if (finder != null && !finder.observe(line)) throw run.abort(finder.stop());
    Rehearsal rehearsal = run.rehearsal;
    if (rehearsal != null && rehearsal.isCutShort) throw new Abort();
  }

  /** An object's fields have their first values, and its constructor is about to begin. */
  public static void built(Object instance) {
    Rehearsal rehearsal = Run.current.rehearsal;
    if (rehearsal != null) rehearsal.noteBuilt(instance);
  }
}
