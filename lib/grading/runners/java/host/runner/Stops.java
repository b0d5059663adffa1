package cs1labs.runner;

import cs1labs.wire.Message;

/** The kinds of `Stop` in runner.ts. */
final class Stops {
  static final Message WAITING = Message.of("kind", "waiting");

  private Stops() {}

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
