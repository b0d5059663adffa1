package cs1labs.runner;

/** What the compiler's rewriting makes the student's code call. */
public final class Tick {
  /** Whether some code may have to stop. Volatile, or a compiled loop would never look again. */
  static volatile boolean alarm;

  private Tick() {}

  public static void loop(int line) {
    if (alarm) heed(line);
  }

  public static void call() {
    if (alarm) heed(0);
  }

  private static void heed(int line) {
    Run run = Run.active();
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
