package cs1labs.compiler;

import cs1labs.wire.Message;
import cs1labs.wire.Tool;
import java.io.IOException;

/** Compiles and outlines one submission after another. */
public final class CompilerHost extends Tool {
  public static void main(String[] args) throws InterruptedException {
    new CompilerHost().serve();
  }

  @Override
  protected Message handle(Message request) throws IOException {
    return new Compilation(request).run();
  }
}
