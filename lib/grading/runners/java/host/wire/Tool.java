package cs1labs.wire;

import java.lang.management.ManagementFactory;

/**
 * A service that reads students' code but never runs it, and so may serve a whole class. It gives
 * one reply to each request: its result, a `failure`, or the `limit` that the request passed.
 */
public abstract class Tool {
  private static final long POLL_MS = 1000;

  /** Room for a syntax tree as deep as any that a person writes. */
  private static final long STACK_BYTES = 16 << 20;

  private volatile Message serving;

  protected abstract Message handle(Message request) throws Exception;

  /** Serves until the grader is gone. */
  protected final void serve() throws InterruptedException {
    Thread worker = new Thread(null, this::work, "tool", STACK_BYTES);
    worker.start();
    for (long spentMs = 0, beforeMs = -1; worker.isAlive(); ) {
      Message request = serving;
      worker.join(POLL_MS);
      if (request == null || request != serving) {
        spentMs = 0;
        beforeMs = -1;
        continue;
      }
      long nowMs = ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.getId()) / 1_000_000;
      if (beforeMs >= 0) spentMs += nowMs - beforeMs;
      beforeMs = nowMs;
      if (spentMs > request.number("cpuMs")) giveUp("time");
    }
  }

  private void work() {
    while (true) {
      Message request = Channel.receive();
      serving = request;
      Message reply;
      try {
        reply = handle(request);
      } catch (Throwable thrown) {
        Throwable cause = thrown;
        while (cause.getCause() != null) cause = cause.getCause();
        if (cause instanceof VirtualMachineError) giveUp("memory");
        reply = Message.of("failure", cause.toString());
      }
      synchronized (this) {
        serving = null;
        Channel.send(reply);
      }
    }
  }

  private synchronized void giveUp(String limit) {
    if (serving == null) return;
    Channel.send(Message.of("limit", limit));
    Runtime.getRuntime().halt(0);
  }
}
