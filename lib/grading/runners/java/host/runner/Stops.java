package cs1labs.runner;

import cs1labs.wire.Message;
import java.math.BigInteger;
import java.util.Arrays;

/** The kinds of `Stop` in runner.ts. */
final class Stops {
  static final Message WAITING = Message.of("kind", "waiting");

  private Stops() {}

  static Message returned(Object result) {
    return Message.of("kind", "returned", "value", valueOf(result));
  }

  private static Object valueOf(Object result) {
    if (result == null || result instanceof Boolean || result instanceof Integer) return result;
    if (result instanceof CharSequence || result instanceof Character)
      return Limits.clip(result.toString());
    if (result instanceof Long || result instanceof Short || result instanceof Byte) return result;
    if (result instanceof Double number && Double.isFinite(number)) return result;
    if (result instanceof Float number && Float.isFinite(number)) return result;
    if (result instanceof BigInteger number && number.bitLength() <= 53) return number.longValue();
    String listed = Arrays.deepToString(new Object[] {result});
    return Message.of("shown", Limits.clip(listed.substring(1, listed.length() - 1)));
  }

  static Message exited(int code) {
    return Message.of("kind", "exited", "code", code);
  }

  static Message crashed(String message, Message place) {
    return Message.of("kind", "crashed", "message", Limits.clip(message), "place", place);
  }

  static Message limit(String kind, String cause, Message place) {
    return Message.of("kind", kind, "message", Limits.messages.text(cause), "place", place);
  }

  static Message unsupported(String message) {
    return Message.of("kind", "unsupported", "message", Limits.clip(message));
  }

  static boolean isRunaway(Message stop) {
    String kind = stop.text("kind");
    return kind.equals("hung") || kind.equals("flooded") || kind.equals("out-of-memory");
  }

  static boolean allowsAnotherCall(Message stop) {
    return stop.text("kind").equals("returned") || stop.text("kind").equals("crashed");
  }
}
