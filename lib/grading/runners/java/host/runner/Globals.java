package cs1labs.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.Locale;
import java.util.Properties;

/**
 * The state of the JDK's own that a program is likely to change, which a new loader does not renew.
 */
final class Globals {
  private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
  private static final Locale LOCALE = Locale.getDefault();

  static volatile boolean propertiesChanged;

  /**
   * The printers are costly to make, so they are kept until one is closed or cut off in mid-write.
   */
  static volatile boolean printersSpoilt = true;

  private static PrintStream out;
  private static PrintStream err;

  private Globals() {}

  static void reset() {
    if (printersSpoilt) {
      out = new PrintStream(Streams.SCREEN, false, UTF_8);
      err = new PrintStream(Streams.SCREEN, false, UTF_8);
    }
    System.setIn(Streams.KEYBOARD);
    System.setOut(out);
    System.setErr(err);
    if (Locale.getDefault() != LOCALE || Locale.getDefault(Locale.Category.FORMAT) != LOCALE) {
      Locale.setDefault(LOCALE);
    }
    if (propertiesChanged) System.setProperties((Properties) PROPERTIES.clone());
    Thread.setDefaultUncaughtExceptionHandler(null);
    printersSpoilt = propertiesChanged = false;
  }
}
