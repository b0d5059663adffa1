package cs1labs.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The names that a class file refers to (The Java Virtual Machine Specification, 4.4), to edit. */
final class ConstantPool {
  static final int TEXT = 1;
  static final int CLASS = 7;
  static final int METHOD = 10;
  static final int INTERFACE_METHOD = 11;
  static final int NAME_AND_TYPE = 12;
  static final int METHOD_HANDLE = 15;

  /** The size of each other kind of entry after its tag, by tag. */
  private static final int[] SIZES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** Each entry with its tag. The first, and the one after a long or double, are empty. */
  private final List<byte[]> entries = new ArrayList<>();

  /** Reads from the pool's count to its end. */
  ConstantPool(ByteBuffer in) {
    int count = in.getChar();
    entries.add(new byte[0]);
    while (entries.size() < count) {
      int tag = in.get(in.position());
      byte[] entry = new byte[1 + (tag == TEXT ? 2 + in.getChar(in.position() + 1) : SIZES[tag])];
      in.get(entry);
      entries.add(entry);
      if (SIZES[tag] == 8) entries.add(new byte[0]);
    }
  }

  int size() {
    return entries.size();
  }

  /** The entry itself, so that changes to it are kept. */
  byte[] entry(int index) {
    return entries.get(index);
  }

  int tag(int index) {
    return entry(index).length == 0 ? 0 : entry(index)[0];
  }

  /** The index that an entry holds at an offset from its tag. */
  int link(int index, int offset) {
    byte[] entry = entry(index);
    return (entry[offset] & 0xff) << 8 | entry[offset + 1] & 0xff;
  }

  /** Byte for byte, which is all that comparing and replacing ASCII needs. */
  String text(int index) {
    return new String(entry(index), 3, entry(index).length - 3, ISO_8859_1);
  }

  String className(int index) {
    return text(link(index, 1));
  }

  void setText(int index, String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    entries.set(
        index,
        ByteBuffer.allocate(3 + bytes.length)
            .put((byte) TEXT)
            .putChar((char) bytes.length)
            .put(bytes)
            .array());
  }

  void set(int index, int tag, int... links) {
    ByteBuffer entry = ByteBuffer.allocate(1 + 2 * links.length).put((byte) tag);
    for (int link : links) entry.putChar((char) link);
    entries.set(index, entry.array());
  }

  int addText(String text) {
    entries.add(null);
    setText(size() - 1, text);
    return size() - 1;
  }

  int add(int tag, int... links) {
    entries.add(null);
    set(size() - 1, tag, links);
    return size() - 1;
  }

  void writeTo(ByteArrayOutputStream out) {
    out.write(size() >> 8);
    out.write(size());
    for (byte[] entry : entries) out.writeBytes(entry);
  }
}
