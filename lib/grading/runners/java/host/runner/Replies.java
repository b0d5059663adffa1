package cs1labs.runner;

import cs1labs.wire.Channel;
import cs1labs.wire.Message;
import java.util.ArrayList;
import java.util.List;

/** Sends the steps of a request, in pieces. */
final class Replies {
  /** Whether this process should be replaced before the next run. */
  volatile boolean retire;

  private final List<Message> unsent = new ArrayList<>();
  private Object id;
  private boolean stepwise;
  private long unsentChars;
  private long lastSent;

  synchronized void begin(Message request) {
    id = request.get("id");
    stepwise = request.flag("stepwise");
    lastSent = System.nanoTime();
  }

  synchronized void add(Message step) {
    unsent.add(step);
    unsentChars += step.text("output").length();
    Message stop = step.message("stop");
    if (stop.containsKey("args") || stop.get("value") instanceof List) {
      unsentChars += stop.toJson().length();
    }
    boolean late = System.nanoTime() - lastSent >= Limits.pieceMs * 1_000_000;
    if (stepwise || late || unsentChars >= Limits.pieceChars) send(false);
  }

  synchronized void finish() {
    send(true);
  }

  /** Ends the request, with one more step unless that is null, and then the process. */
  synchronized void finishAndHalt(Message step) {
    if (step != null) unsent.add(step);
    retire = true;
    send(true);
    Runtime.getRuntime().halt(0);
  }

  private void send(boolean done) {
    Channel.send(Message.of("id", id, "steps", unsent, "done", done, "retire", retire));
    unsent.clear();
    unsentChars = 0;
    lastSent = System.nanoTime();
  }
}
