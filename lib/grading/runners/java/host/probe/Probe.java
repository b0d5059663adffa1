package cs1labs.probe;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** Prints what a sandbox lets it do. Its arguments are a file, a scratch folder and a port. */
public final class Probe {
  private static void attempt(String name, Callable<?> action) {
    try {
      action.call();
      System.out.println(name);
    } catch (Exception denied) {
      // Only what succeeds is printed.
    }
  }

  public static void main(String[] args) {
    Path outside = Path.of(args[0]);
    String java = System.getProperty("java.home") + "/bin/java";
    attempt("read", () -> Files.readString(outside));
    attempt("write", () -> Files.writeString(outside.resolveSibling("written"), ""));
    attempt("connect", () -> new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(args[2])));
    attempt("start", () -> new ProcessBuilder(java, "-version").start().waitFor());
    attempt("scratch", () -> Files.writeString(Path.of(args[1], "written"), ""));
  }
}
