package cs1labs.runner;

import cs1labs.wire.Message;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** The working folder. Each run finds the submission's data files there, and nothing else. */
final class Scratch {
  /** The grader names it, so that nothing is deleted in a folder that was not made for this. */
  private final File folder = new File(System.getProperty("cs1labs.scratch"));

  private final List<Message> data;
  private boolean filled;

  Scratch(List<Message> data) {
    this.data = data;
  }

  void restore() throws IOException {
    if (!Patcher.sawFileAccess && filled) return;
    empty(folder);
    for (Message item : data) {
      File file = new File(folder, item.text("path"));
      file.getParentFile().mkdirs();
      try (FileOutputStream out = new FileOutputStream(file)) {
        out.write(item.bytes("bytes"));
      } catch (IOException nameNotAllowedHere) {
        // A program that needs the file will say so.
      }
    }
    filled = true;
  }

  private static void empty(File folder) {
    File[] files = folder.listFiles();
    if (files == null) return;
    for (File file : files) {
      if (file.isDirectory() && !Files.isSymbolicLink(file.toPath())) empty(file);
      file.delete();
    }
  }
}
