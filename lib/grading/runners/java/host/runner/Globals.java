package cs1labs.runner;

import java.util.Locale;
import java.util.Properties;

/** The state of the JDK's own that a program is likely to change, which a new loader does not renew. */
final class Globals {
  private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
  private static final Locale LOCALE = Locale.getDefault();

  private Globals() {}

  static void reset(Streams streams) {
    System.setIn(Streams.KEYBOARD);
    System.setOut(streams.newPrinter());
    System.setErr(streams.newPrinter());
    if (Locale.getDefault() != LOCALE || Locale.getDefault(Locale.Category.FORMAT) != LOCALE) {
      Locale.setDefault(LOCALE);
    }
    if (Hooks.propertiesChanged) System.setProperties((Properties) PROPERTIES.clone());
    Hooks.propertiesChanged = false;
    Thread.setDefaultUncaughtExceptionHandler(null);
  }
}
