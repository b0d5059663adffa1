package cs1labs.runner;

import cs1labs.wire.Message;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;

/** Says what an uncaught exception means. */
final class Crashes {
  private Crashes() {}

  static Message explain(Throwable thrown, Run run) {
    Throwable cause = unwrap(thrown);
    if (cause instanceof OutOfMemoryError)
      return Stops.limit("out-of-memory", "memory", placeOf(cause, run));
    if (cause instanceof StackOverflowError) {
      run.overflowed = true;
      return Stops.crashed(
          "StackOverflowError, probably from endless recursion", placeOf(cause, run));
    }
    String need = null;
    Throwable link = cause;
    for (int depth = 0;
        need == null && link != null && depth < 5;
        depth++, link = link.getCause()) {
      need = unmetNeed(link);
    }
    if (need != null) return Stops.unsupported(need);
    String name = cause.getClass().getName();
    String message = messageOf(cause);
    return Stops.crashed(
        name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1)
            + (message.isEmpty() ? "" : ": " + message),
        placeOf(cause, run));
  }

  static Throwable unwrap(Throwable thrown) {
    while (thrown instanceof InvocationTargetException
        || thrown instanceof ExceptionInInitializerError) {
      if (thrown.getCause() == null) break;
      thrown = thrown.getCause();
    }
    return thrown;
  }

  private static String messageOf(Throwable thrown) {
    try {
      return thrown.getMessage() == null ? "" : thrown.getMessage();
    } catch (RuntimeException | Error inTheStudentsOverride) {
      return "";
    }
  }

  /** What the code wanted that the grader does not give, if that is why it failed. */
  private static String unmetNeed(Throwable thrown) {
    String name = thrown.getClass().getName();
    String message = messageOf(thrown);
    if (isFromGraphics(thrown)) return "it opens a window";
    if (thrown instanceof UnsupportedClassVersionError)
      return "it uses a library that needs a newer JDK";
    if (thrown instanceof NoClassDefFoundError
        && thrown.getCause() instanceof ClassNotFoundException) {
      return "it needs the class " + message.replace('/', '.') + ", which was not handed in";
    }
    if (thrown instanceof LinkageError && message.contains("cs1labs"))
      return "it uses a part of the JDK that the grader has replaced: " + message;
    if (name.startsWith("java.net.") && thrown instanceof java.io.IOException)
      return "it uses the network";
    boolean fileError =
        thrown instanceof java.io.FileNotFoundException || name.startsWith("java.nio.file.");
    if (fileError && message.matches("(?s)(/|\\.\\.[/\\\\]|[A-Za-z]:).*")) {
      return "it uses a file outside its own folder: " + message;
    }
    return null;
  }

  /**
   * With no screen and no fonts, the graphics classes fail in many ways, and differently each time.
   */
  private static boolean isFromGraphics(Throwable thrown) {
    String trace = messageOf(thrown) + Arrays.toString(thrown.getStackTrace());
    return trace.contains("java.awt.") || trace.contains("javax.swing.");
  }

  static Message placeOf(Throwable thrown, Run run) {
    return placeOf(thrown.getStackTrace(), run);
  }

  /** The innermost line that the student wrote, or null. */
  static Message placeOf(StackTraceElement[] frames, Run run) {
    if (run.loader == null) return null;
    for (StackTraceElement frame : frames) {
      String file = run.loader.build.fileOf(frame.getClassName());
      if (file != null && frame.getLineNumber() > 0)
        return Message.of("file", file, "line", frame.getLineNumber());
    }
    return null;
  }
}
