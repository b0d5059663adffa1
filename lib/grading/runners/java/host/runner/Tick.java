package cs1labs.runner;

/** What the compiler's rewriting calls. Each run's class loader defines a copy of its own. */
public final class Tick {
  /** Volatile, or an endless loop would be compiled never to look at it. */
  public static volatile boolean alarm;

  private Tick() {}

  public static void loop(int line) {
    if (alarm) Hooks.alarmed(line);
  }

  public static void call() {
    if (alarm) Hooks.alarmed(0);
  }

  /** An object's fields have their first values, and its constructor is about to begin. */
  public static void built(Object instance) {
    Hooks.built(instance);
  }
}
