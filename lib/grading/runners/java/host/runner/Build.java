package cs1labs.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cs1labs.wire.Library;
import cs1labs.wire.Message;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Classes that were compiled together, and the libraries behind them. */
final class Build {
  final Scratch scratch;
  private final Message classes;
  private final Message places;
  private final Library library;
  private final Map<String, byte[]> patched = new ConcurrentHashMap<>();

  Build(Message build, Library library, Scratch scratch) {
    this.scratch = scratch;
    this.classes = build.message("classes");
    this.places = build.message("places");
    this.library = library;
  }

  /** A class file that is ready to define, or null. */
  byte[] classFile(String name) {
    byte[] bytes = patched.get(name);
    if (bytes != null) return bytes;
    bytes = classes.containsKey(name) ? classes.bytes(name) : library.classes.get(name);
    if (bytes == null) return null;
    bytes = Patcher.patch(bytes, member -> isUsedByAnother(name, member));
    patched.put(name, bytes);
    return bytes;
  }

  /** Whether another class names both this class and a member of it. Of a library's, any may. */
  private boolean isUsedByAnother(String name, String member) {
    String owner = new String(name.replace('.', '/').getBytes(UTF_8), ISO_8859_1);
    for (String other : classes.keySet()) {
      String file = other.equals(name) ? "" : new String(classes.bytes(other), ISO_8859_1);
      // In a class file, each name follows its length.
      if (file.contains((char) owner.length() + owner)
          && file.contains((char) member.length() + member)) return true;
    }
    return !classes.containsKey(name);
  }

  /** The file in which the student wrote a class; null for anyone else's. */
  String fileOf(String className) {
    int nested = className.indexOf('$', 1);
    return places.text(
        nested < 0 || places.containsKey(className) ? className : className.substring(0, nested));
  }
}
