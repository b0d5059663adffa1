package cs1labs.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.security.SecureRandom;
import java.util.Date;
import java.util.Random;

/** What the student's code makes in place of certain classes of the JDK: see `Patcher`. */
@SuppressWarnings({"serial", "deprecation"})
public final class StandIns {
  private StandIns() {}

  /** For `Random`, `ThreadLocalRandom` and `SplittableRandom`. It follows the run's seed. */
  public static class Lots extends Random {
    public Lots() {
      super(Run.active().random.nextLong());
    }

    public Lots(long seed) {
      super(seed);
    }

    public static Lots current() {
      return new Lots();
    }

    public Lots split() {
      return new Lots(nextLong());
    }
  }

  /** For `SecureRandom`, which draws everything through `nextBytes`. */
  public static class SecureLots extends SecureRandom {
    private final Random lots = new Lots();

    public SecureLots() {}

    public SecureLots(byte[] seed) {}

    @Override
    public void nextBytes(byte[] bytes) {
      lots.nextBytes(bytes);
    }

    @Override
    public byte[] generateSeed(int count) {
      byte[] seed = new byte[count];
      nextBytes(seed);
      return seed;
    }
  }

  /** For `Date`. It follows the run's clock. */
  public static class Moment extends Date {
    public Moment() {
      super(Hooks.currentTimeMillis());
    }

    public Moment(long ms) {
      super(ms);
    }

    public Moment(String text) {
      super(text);
    }

    public Moment(int year, int month, int day) {
      super(year, month, day);
    }

    public Moment(int year, int month, int day, int h, int m) {
      super(year, month, day, h, m);
    }

    public Moment(int year, int month, int day, int h, int m, int s) {
      super(year, month, day, h, m, s);
    }
  }

  /**
   * For `FileOutputStream`. On `FileDescriptor.out` it writes to the run's output, not the channel.
   */
  public static class FileOut extends FileOutputStream {
    private boolean standard;

    public FileOut(String name) throws FileNotFoundException {
      super(name);
    }

    public FileOut(String name, boolean append) throws FileNotFoundException {
      super(name, append);
    }

    public FileOut(File file) throws FileNotFoundException {
      super(file);
    }

    public FileOut(File file, boolean append) throws FileNotFoundException {
      super(file, append);
    }

    public FileOut(FileDescriptor descriptor) {
      super(isStandard(descriptor) ? new FileDescriptor() : descriptor);
      standard = isStandard(descriptor);
    }

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one});
    }

    @Override
    public void write(byte[] bytes) throws IOException {
      write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (standard) Streams.SCREEN.write(bytes, offset, length);
      else super.write(bytes, offset, length);
    }
  }

  /** For `FileInputStream`, likewise. */
  public static class FileIn extends FileInputStream {
    private boolean standard;

    public FileIn(String name) throws FileNotFoundException {
      super(name);
    }

    public FileIn(File file) throws FileNotFoundException {
      super(file);
    }

    public FileIn(FileDescriptor descriptor) {
      super(isStandard(descriptor) ? new FileDescriptor() : descriptor);
      standard = isStandard(descriptor);
    }

    @Override
    public int read() throws IOException {
      return standard ? Streams.KEYBOARD.read() : super.read();
    }

    @Override
    public int read(byte[] into) throws IOException {
      return read(into, 0, into.length);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return standard
          ? Streams.KEYBOARD.read(into, offset, length)
          : super.read(into, offset, length);
    }

    @Override
    public int available() throws IOException {
      return standard ? Streams.KEYBOARD.available() : super.available();
    }
  }

  private static boolean isStandard(FileDescriptor descriptor) {
    return descriptor == FileDescriptor.in
        || descriptor == FileDescriptor.out
        || descriptor == FileDescriptor.err;
  }

  /** For `Console`. */
  public static final class Terminal implements Flushable {
    private final BufferedReader reader =
        new BufferedReader(new InputStreamReader(Streams.KEYBOARD, UTF_8));
    private final PrintWriter writer =
        new PrintWriter(Streams.SCREEN, true, UTF_8) {
          @Override
          public void write(String text, int offset, int length) {
            super.write(text, offset, length);
            flush();
          }
        };

    public Reader reader() {
      return reader;
    }

    public PrintWriter writer() {
      return writer;
    }

    public Charset charset() {
      return UTF_8;
    }

    public boolean isTerminal() {
      return true;
    }

    public Terminal printf(String format, Object... args) {
      return format(format, args);
    }

    public String readLine(String format, Object... args) {
      return format(format, args).readLine();
    }

    public char[] readPassword() {
      return readLine().toCharArray();
    }

    public char[] readPassword(String format, Object... args) {
      return readLine(format, args).toCharArray();
    }

    @Override
    public void flush() {
      writer.flush();
    }

    public Terminal format(String format, Object... args) {
      writer.format(format, args);
      return this;
    }

    public String readLine() {
      try {
        return reader.readLine();
      } catch (IOException closed) {
        throw new IOError(closed);
      }
    }
  }

  /** For the process that would have cleared the screen. */
  static final class EndedProcess extends Process {
    @Override
    public OutputStream getOutputStream() {
      return OutputStream.nullOutputStream();
    }

    @Override
    public InputStream getInputStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public InputStream getErrorStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public int waitFor() {
      return 0;
    }

    @Override
    public int exitValue() {
      return 0;
    }

    @Override
    public void destroy() {}
  }
}
