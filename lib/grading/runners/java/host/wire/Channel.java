package cs1labs.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;

/** The line to the grader: one JSON object a line. The process ends when the grader is gone. */
public final class Channel {
  private static final FileInputStream IN = new FileInputStream(FileDescriptor.in);
  private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final byte[] BUFFER = new byte[8192];
  private static int start;
  private static int end;

  private Channel() {}

  public static Message receive() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    while (true) {
      int at = start;
      while (at < end && BUFFER[at] != '\n') at++;
      line.write(BUFFER, start, at - start);
      start = at + 1;
      if (at < end) return Message.parse(line.toString(UTF_8));
      start = 0;
      try {
        end = IN.read(BUFFER);
      } catch (IOException gone) {
        end = -1;
      }
      if (end < 0) Runtime.getRuntime().halt(0);
    }
  }

  public static void send(Message message) {
    try {
      OUT.write(message.toJson().concat("\n").getBytes(UTF_8));
    } catch (IOException gone) {
      Runtime.getRuntime().halt(0);
    }
  }
}
