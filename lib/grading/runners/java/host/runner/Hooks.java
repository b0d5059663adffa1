package cs1labs.runner;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;

/** What the student's code calls in place of certain methods of the JDK: see `Patcher`. */
public final class Hooks {
  private Hooks() {}

  public static void exit(int code) {
    Run run = Run.active();
    throw run.rehearsal != null ? run.rehearsal.cutShort() : run.abort(run.exit(code));
  }

  public static void exit(Runtime runtime, int code) {
    exit(code);
  }

  public static void halt(Runtime runtime, int code) {
    exit(code);
  }

  public static void addShutdownHook(Runtime runtime, Thread hook) {
    // The process outlives the run, so the hook would run in another.
  }

  public static String setProperty(String key, String value) {
    Globals.propertiesChanged = true;
    return System.setProperty(key, value);
  }

  /** The JDK would stall for half a second each time that direct memory ran out. */
  public static ByteBuffer allocateDirect(int bytes) {
    return ByteBuffer.allocate(bytes);
  }

  public static StandIns.Terminal console() {
    return new StandIns.Terminal();
  }

  public static double random() {
    return Run.active().random.nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, Run.active().random);
  }

  public static RandomGenerator getDefault() {
    return new StandIns.Lots();
  }

  public static RandomGenerator of(String algorithm) {
    return getDefault();
  }

  public static SecureRandom getInstanceStrong() {
    return new StandIns.SecureLots();
  }

  public static SecureRandom getInstance(String algorithm) {
    return getInstanceStrong();
  }

  public static UUID randomUUID() {
    Random random = Run.active().random;
    return new UUID(random.nextLong() & ~0xf000L | 0x4000L, random.nextLong() >>> 2 | 1L << 63);
  }

  public static String nextLine(Scanner scanner) {
    if (scanner == null) throw new NullPointerException("nextLine() was called on a null Scanner");
    return Run.current.skippedRead.nextLine(scanner);
  }

  public static long nanoTime() {
    return Run.active().clock.readNanos();
  }

  public static long currentTimeMillis() {
    return nanoTime() / 1_000_000;
  }

  public static void sleep(long ms) throws InterruptedException {
    Run run = Run.active();
    if (ms < 0) throw new IllegalArgumentException("timeout value is negative");
    if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    // Nothing waits for a background thread, and it would race ahead of the rest.
    if (Thread.currentThread().isDaemon()) Thread.sleep(ms);
    else run.clock.sleep(ms);
  }

  public static void sleep(long ms, int nanos) throws InterruptedException {
    sleep(ms);
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(Math.max(0, TimeUnit.MILLISECONDS.convert(duration)));
  }

  public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
    sleep(Math.max(0, unit.toMillis(amount)));
  }

  public static Process start(ProcessBuilder builder) {
    return exec(null, String.join(" ", builder.command()));
  }

  public static Process exec(Runtime runtime, String[] command) {
    return exec(runtime, String.join(" ", command));
  }

  /** Clearing the screen is the one thing that another program may be asked to do. */
  public static Process exec(Runtime runtime, String command) {
    Run run = Run.active();
    if (!command.matches("(?i)(.*[ /])?(cls|clear)\\s*")) {
      throw run.abort(Stops.unsupported("it starts another program: " + command));
    }
    System.out.print("\033[H\033[2J");
    return new StandIns.EndedProcess();
  }
}
