package cs1labs.runner;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Steps through bytecode (The Java Virtual Machine Specification, chapter 6). */
final class Instructions {
  static final int INVOKE_VIRTUAL = 182;
  static final int INVOKE_STATIC = 184;
  static final int NEW = 187;

  private static final int IINC = 132;
  private static final int TABLE_SWITCH = 170;
  private static final int LOOKUP_SWITCH = 171;
  private static final int WIDE = 196;

  private Instructions() {}

  /** Where the switch at `at` may lead. */
  static List<Integer> casesOf(ByteBuffer code, int at) {
    int aligned = at + 4 & ~3;
    int stride = (code.get(at) & 0xff) == TABLE_SWITCH ? 4 : 8;
    List<Integer> targets = new ArrayList<>(List.of(at + code.getInt(aligned)));
    for (int entry = aligned + 12; entry < next(code, at); entry += stride)
      targets.add(at + code.getInt(entry));
    return targets;
  }

  /** The offset of the instruction after the one at `at`. */
  static int next(ByteBuffer code, int at) {
    int opcode = code.get(at) & 0xff;
    int aligned = at + 4 & ~3;
    return switch (opcode) {
      case TABLE_SWITCH ->
          aligned + 12 + 4 * (code.getInt(aligned + 8) - code.getInt(aligned + 4) + 1);
      case LOOKUP_SWITCH -> aligned + 8 + 8 * code.getInt(aligned + 4);
      case WIDE -> at + ((code.get(at + 1) & 0xff) == IINC ? 6 : 4);
      case 16, 18, 21, 22, 23, 24, 25, 54, 55, 56, 57, 58, 169, 188 -> at + 2;
      case 17, 19, 20, IINC, NEW, 189, 192, 193, 198, 199 -> at + 3;
      case 197 -> at + 4;
      case 185, 186, 200, 201 -> at + 5;
      // Branches, then field accesses and plain calls.
      default ->
          at + (opcode >= 153 && opcode <= 168 || opcode >= 178 && opcode <= INVOKE_STATIC ? 3 : 1);
    };
  }
}
