package cs1labs.runner;

import cs1labs.wire.Channel;
import cs1labs.wire.Message;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/**
 * Runs one submission, as protocol.ts lays down. The student's code runs on the thread that serves
 * the grader, so a read from `System.in` is itself the wait for the next request.
 */
public final class RunnerHost {
  /** Well above that of `java`, so that no recursion which works for the student overflows here. */
  private static final long STACK_BYTES = 8 << 20;

  /** An overflow is slow, so a batch is given up after a few. */
  private static final int MAX_OVERFLOWS = 5;

  private final Submission submission;
  private final Replies replies = new Replies();
  private final Threads threads = new Threads();
  private volatile Thread server;

  /** The request that abandoned a conversation, until that has unwound. */
  private volatile Message pending;

  private int overflows;

  private RunnerHost(Submission submission) {
    this.submission = submission;
  }

  public static void main(String[] args) throws InterruptedException {
    Limits.set(Channel.receive());
    Warmup.run();
    RunnerHost host = new RunnerHost(new Submission(Channel.receive()));
    Channel.send(Message.of("ready", true));
    host.startServer();
    new Watchdog(host, host.threads).watch();
  }

  private void startServer() {
    server = new Thread(threads, this::serve, "main", STACK_BYTES);
    server.start();
  }

  private void serve() {
    try {
      while (true) {
        Message request = pending != null ? pending : Channel.receive();
        pending = null;
        overflows = 0;
        replies.begin(request);
        switch (request.text("op")) {
          case "start" -> converse(request);
          case "replay" -> replay(request);
          case "call" -> call(request);
          default -> throw new IllegalStateException("No conversation is waiting.");
        }
      }
    } catch (Abort replaced) {
      // Another thread serves now.
    } catch (OutOfMemoryError full) {
      // The student's static fields hold the heap for as long as anything holds their loader.
      Run.current.loader = null;
      Run.current = null;
      Thread.currentThread().setContextClassLoader(null);
      haltWith(Stops.limit("out-of-memory", "memory", null));
    } catch (Throwable fault) {
      // Nothing is known of the student's code, so this must not look like its crash.
      haltWith(Stops.unsupported("the grader's Java host failed: " + fault));
    }
  }

  private void haltWith(Message stop) {
    replies.finishAndHalt(Message.of("output", "", "stop", stop));
  }

  private void converse(Message request) throws IOException {
    Run run =
        begin(
            request,
            request.number("seed"),
            (waiting, asker) -> {
              replies.add(waiting);
              replies.finish();
              Message next = Channel.receive();
              if (!next.text("op").equals("answer")) {
                pending = next;
                return null;
              }
              replies.begin(next);
              asker.cpuMs = next.number("cpuMs");
              return next.text("line");
            });
    Message last = play(run, request.message("target"));
    if (last == null) return;
    replies.add(last);
    replies.finish();
  }

  private void replay(Message request) throws IOException {
    for (Message script : request.messages("scripts")) {
      Iterator<String> answers = script.<String>list("answers").iterator();
      Run run =
          begin(
              request,
              script.number("seed"),
              (waiting, asker) -> {
                replies.add(waiting);
                return answers.hasNext() ? answers.next() : null;
              });
      Message last = play(run, request.message("target"));
      if (last != null) replies.add(last);
      if (last != null && Stops.isRunaway(last.message("stop")) || replies.retire) break;
    }
    replies.finish();
  }

  private void call(Message request) throws IOException {
    Run run =
        begin(
            request,
            request.number("seed"),
            (waiting, asker) -> {
              replies.add(waiting);
              return null;
            });
    Invoker invoker = new Invoker(run, submission.function(request.message("function")));
    for (List<Object> args : request.<List<Object>>list("calls")) {
      Message step = perform(run, () -> invoker.call(args));
      if (step != null) replies.add(step);
      if (run.isOver()) break;
    }
    end(run);
    replies.finish();
  }

  private Run begin(Message request, long seed, Run.Player player) throws IOException {
    Message target = request.containsKey("target") ? request.message("target") : request;
    if (target.containsKey("function")) target = target.message("function");
    submission.scratch.restore(target.text("file"));
    return new Run(seed, request.number("cpuMs"), player, threads);
  }

  /** The last step of a whole run, or null if it was left waiting. */
  private Message play(Run run, Message target) {
    boolean isProgram = target.text("kind").equals("program");
    Invoker invoker =
        new Invoker(
            run,
            isProgram
                ? submission.main(target.text("file"))
                : submission.function(target.message("function")));
    List<Object> args = Objects.requireNonNullElse(target.list("args"), List.of());
    Message last = perform(run, () -> isProgram ? invoker.start(args) : invoker.call(args));
    end(run);
    return last;
  }

  private Message perform(Run run, Run.Task task) {
    run.perform(task);
    synchronized (this) {
      if (Thread.currentThread() != server) throw new Abort();
      if (run.overflowed && ++overflows > MAX_OVERFLOWS)
        run.end(Stops.limit("hung", "recursion", null));
      return run.takeLastStep();
    }
  }

  private void end(Run run) {
    if (!run.close()) replies.retire = true;
  }

  /** Does without a thread that is stuck where there are no ticks, as in a jar. */
  synchronized void giveUpOn(Run run) {
    if (!run.isPerforming()) return;
    replies.retire = true;
    if (pending == null) replies.finishAndHalt(run.takeLastStep());
    threads.disown(server);
    run.close();
    startServer();
  }
}
