package cs1labs.wire;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The compiled classes that sources may use, by binary name: those in jars, and loose ones. */
public final class Library {
  private static final int MAX_BYTES = 48 << 20;

  public final Map<String, byte[]> classes = new HashMap<>();
  private int room = MAX_BYTES;

  /** Of two classes with one name, the earlier counts. */
  public Library(List<Message> files) {
    for (Message file : files) {
      String path = file.text("path");
      if (path.endsWith(".class"))
        add(path.substring(path.lastIndexOf('/') + 1), file.bytes("bytes"));
      else addJar(file.bytes("bytes"));
    }
  }

  private void addJar(byte[] jar) {
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(jar))) {
      for (ZipEntry entry; room > 0 && (entry = zip.getNextEntry()) != null; ) {
        byte[] bytes = zip.readNBytes(room);
        room -= bytes.length;
        if (room > 0 && entry.getName().endsWith(".class")) add(entry.getName(), bytes);
      }
    } catch (IOException | IllegalArgumentException damaged) {
      // What a damaged or oversized jar should have held is reported as missing where it is used.
    }
  }

  private void add(String path, byte[] bytes) {
    String name = path.substring(0, path.length() - ".class".length()).replace('/', '.');
    if (!name.contains("-")) classes.putIfAbsent(name, bytes);
  }

  public boolean has(String binaryName) {
    return classes.containsKey(binaryName);
  }

  public static boolean isInJdk(String binaryName) {
    String resource = binaryName.replace('.', '/') + ".class";
    return ClassLoader.getPlatformClassLoader().getResource(resource) != null;
  }
}
