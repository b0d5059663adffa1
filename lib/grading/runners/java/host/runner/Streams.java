package cs1labs.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A run's standard input and output. Input comes a line at a time, and only when it is read. */
final class Streams {
  /** A program that asks this often whether there is input is waiting for some. */
  private static final int POLLS_BEFORE_WAITING = 200;

  /** One for all runs, since the JDK's own classes may keep hold of it. */
  static final InputStream KEYBOARD =
      new InputStream() {
        @Override
        public int read() throws IOException {
          byte[] one = new byte[1];
          read(one, 0, 1);
          return one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
          return length == 0 ? 0 : Run.active().streams.read(into, offset, length);
        }

        @Override
        public int available() throws IOException {
          return Run.active().streams.available();
        }

        @Override
        public void close() {
          Run.active().streams.closed = true;
        }
      };

  static final OutputStream SCREEN =
      new OutputStream() {
        @Override
        public void write(int one) {
          write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
          try {
            Run.active().streams.write(bytes, offset, length);
          } catch (Error cutOff) {
            Globals.printersSpoilt = true;
            throw cutOff;
          }
        }

        @Override
        public void close() {
          Globals.printersSpoilt = true;
        }
      };

  private final Run run;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private long printed;
  private byte[] line = {};
  private int taken;
  private int polls;
  private volatile boolean closed;

  Streams(Run run) {
    this.run = run;
  }

  private synchronized int read(byte[] into, int offset, int length) throws IOException {
    if (closed) throw new IOException("Stream closed");
    if (taken == line.length) awaitLine();
    int count = Math.min(length, line.length - taken);
    System.arraycopy(line, taken, into, offset, count);
    taken += count;
    return count;
  }

  private synchronized int available() throws IOException {
    if (closed) throw new IOException("Stream closed");
    if (taken == line.length && ++polls > POLLS_BEFORE_WAITING) awaitLine();
    return line.length - taken;
  }

  private void awaitLine() {
    if (run.step == null) throw new Abort();
    line = run.ask().concat("\n").getBytes(UTF_8);
    taken = 0;
    polls = 0;
  }

  /** Does `action` while no other thread of the student's is in the middle of a wait for input. */
  synchronized void betweenReads(Runnable action) {
    action.run();
  }

  private void write(byte[] bytes, int offset, int length) {
    if (run.rehearsal != null || run.isLoading) return;
    output.write(bytes, offset, (int) Math.min(length, Limits.stepOutput + 1));
    printed += length;
    if (output.size() > Limits.stepOutput || printed > Limits.runOutput) {
      throw run.abort(Stops.limit("flooded", "flood", Crashes.placeOf(new Throwable(), run)));
    }
  }

  int unsentBytes() {
    return output.size();
  }

  /** What was printed since the last time; of a runaway's output, only the start. */
  String takeOutput(boolean ranAway) {
    String text;
    synchronized (output) {
      text = output.toString(UTF_8);
      output.reset();
    }
    return ranAway && text.length() > Limits.floodKept
        ? text.substring(0, (int) Limits.floodKept)
        : text;
  }

  /** Calls in a batch share a run, but not its allowance of output. */
  void beginCall() {
    printed = 0;
  }
}
