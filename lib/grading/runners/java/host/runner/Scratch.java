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
  private String filledFor;

  Scratch(List<Message> data) {
    this.data = data;
  }

  /** A source file may be run from any folder that holds it, so what each holds is found here. */
  void restore(String source) throws IOException {
    if (!Patcher.sawFileAccess && source.equals(filledFor)) return;
    empty(folder);
    int end = 0;
    do {
      for (Message item : data) {
        String path = item.text("path");
        if (path.regionMatches(0, source, 0, end)) write(path.substring(end), item);
      }
      end = source.indexOf('/', end) + 1;
    } while (end > 0);
    filledFor = source;
  }

  private void write(String path, Message item) {
    File file = new File(folder, path);
    file.getParentFile().mkdirs();
    try (FileOutputStream out = new FileOutputStream(file)) {
      out.write(item.bytes("bytes"));
    } catch (IOException nameNotAllowedHere) {
      // A program that needs the file will say so.
    }
  }

  /** The data file that the class path would give. Any folder may have been on it. Null if none. */
  File resource(String name) {
    if (name.contains("..")) return null;
    if (new File(folder, name).isFile()) return new File(folder, name);
    for (Message item : data) {
      String path = item.text("path");
      if (path.endsWith("/" + name) || name.endsWith("/" + path)) return new File(folder, path);
    }
    return null;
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
