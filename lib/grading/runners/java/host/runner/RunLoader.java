package cs1labs.runner;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Defines the student's classes anew, so that each run has static fields of its own. */
final class RunLoader extends ClassLoader {
  /** Every run asks for the same few classes of the JDK, and the usual search is slow. */
  private static final Map<String, Class<?>> SHARED = new ConcurrentHashMap<>();

  final Build build;

  RunLoader(Build build) {
    super(RunLoader.class.getClassLoader());
    this.build = build;
  }

  @Override
  protected URL findResource(String name) {
    File file = build.scratch.resource(name);
    try {
      return file == null ? null : file.toURI().toURL();
    } catch (MalformedURLException impossible) {
      return null;
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] bytes =
        name.startsWith("java.") || name.startsWith("cs1labs.runner.")
            ? null
            : build.classFile(name);
    Class<?> known = bytes == null ? SHARED.get(name) : findLoadedClass(name);
    if (known != null) return known;
    if (bytes != null) return defineClass(name, bytes, 0, bytes.length);
    Class<?> shared = getParent().loadClass(name);
    SHARED.put(name, shared);
    return shared;
  }
}
