package cs1labs.runner;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Takes out loops that only pass the time: they count to a bound, and nothing reads what they work
 * out. The compiler in `java` drops them too, which ticks would prevent. The numbers are opcodes
 * (The Java Virtual Machine Specification, chapter 7).
 */
final class Pauses {
  private static final int IINC = 132;
  private static final int GOTO = 167;
  private static final int GET_STATIC = 178;
  private static final int PUT_STATIC = 179;
  private static final int GET_FIELD = 180;

  private final ByteBuffer code;
  private final ConstantPool pool;
  private final List<ByteBuffer> methods;
  private final Predicate<String> isShared;

  private Pauses(
      ByteBuffer code, ConstantPool pool, List<ByteBuffer> methods, Predicate<String> isShared) {
    this.code = code;
    this.pool = pool;
    this.methods = methods;
    this.isShared = isShared;
  }

  /** Takes the code of a class's methods, and whether another class may use a name. */
  static void remove(List<ByteBuffer> methods, ConstantPool pool, Predicate<String> isShared) {
    for (ByteBuffer code : methods) new Pauses(code, pool, methods, isShared).remove();
  }

  /** An inner loop ends first, and once it is gone, the loop around it may be a pause too. */
  private void remove() {
    for (int at = 0; at < code.limit(); at = Instructions.next(code, at)) {
      while (opcode(at) == GOTO && target(at) < at) {
        int head = target(at);
        int end = endOfPause(head, at);
        if (end < 0) break;
        code.put(head, new byte[at + (end == at + 3 ? 3 : 0) - head]);
        // A pause that comes last in a block leads elsewhere, perhaps to the head of an outer loop.
        if (end != at + 3) code.putShort(at + 1, (short) (end - at));
      }
    }
  }

  private int opcode(int at) {
    return code.get(at) & 0xff;
  }

  private int target(int at) {
    return at + code.getShort(at + 1);
  }

  private boolean isBranch(int at) {
    return opcode(at) >= 153 && opcode(at) <= GOTO || opcode(at) == 198 || opcode(at) == 199;
  }

  /** The variable that an instruction loads (`first` is 21) or stores (54), or -1. */
  private int slot(int at, int first) {
    int offset = opcode(at) - first;
    if (offset < 0 || offset > 24) return -1;
    return offset < 5 ? opcode(at + 1) : (offset - 5) % 4;
  }

  private int read(int at) {
    return opcode(at) == IINC ? opcode(at + 1) : slot(at, 21);
  }

  private int written(int at) {
    return opcode(at) == IINC ? opcode(at + 1) : slot(at, 54);
  }

  private boolean isHarmless(int at) {
    int opcode = opcode(at);
    if (opcode == Instructions.INVOKE_STATIC) {
      int method = code.getChar(at + 1);
      String owner = pool.className(pool.link(method, 1));
      String name = nameAt(code, at);
      return owner.equals("java/lang/Math")
          || owner.startsWith("cs1labs/runner/") && (name.equals("loop") || name.equals("random"));
    }
    // Constants, variables, the stack, arithmetic and comparisons, but no arrays.
    return opcode <= 45
        || opcode >= 54 && opcode <= 78
        || opcode >= 87 && opcode <= 152
        || opcode == GET_STATIC
        || opcode == GET_FIELD;
  }

  /** The name of the field or method that an instruction uses. */
  private String nameAt(ByteBuffer method, int at) {
    return pool.text(pool.link(pool.link(method.getChar(at + 1), 3), 1));
  }

  /** Whether an instruction sets a static field that nothing reads, outside its loop. */
  private boolean isSink(int put, int head, int last) {
    if (opcode(put) != PUT_STATIC) return false;
    String name = nameAt(code, put);
    for (ByteBuffer method : methods) {
      for (int at = 0; at < method.limit(); at = Instructions.next(method, at)) {
        boolean reads = (method.get(at) & 0xff) == GET_STATIC && nameAt(method, at).equals(name);
        if (reads && (method != code || at < head || at > last)) return false;
      }
    }
    return !isShared.test(name);
  }

  /** Where the code goes on after a loop, or -1 if the loop is no pause. */
  private int endOfPause(int head, int last) {
    List<Integer> all = new ArrayList<>();
    List<Integer> changed = new ArrayList<>();
    Set<String> sinks = new HashSet<>();
    int exit = -1;
    for (int at = head; at < last; at = Instructions.next(code, at)) {
      if (exit < 0 && isBranch(at) && (target(at) > last || target(at) < head)) exit = at;
      else if (!isHarmless(at) && !isSink(at, head, last)) return -1;
      all.add(at);
      if (written(at) >= 0) changed.add(written(at));
      if (opcode(at) == PUT_STATIC) sinks.add(nameAt(code, at));
    }
    int counter = read(head);
    if (exit < 0 || changed.indexOf(counter) != changed.lastIndexOf(counter)) return -1;
    int direction = 0;
    for (int i = 0; i < all.size(); i++) {
      int at = all.get(i);
      if (at < exit && read(at) != counter && changed.contains(read(at))) return -1;
      if (at < exit && opcode(at) == GET_STATIC && sinks.contains(nameAt(code, at))) return -1;
      if (counter >= 0 && written(at) == counter) direction = direction(all.subList(0, i + 1));
    }
    int towardsExit =
        switch (opcode(exit)) {
          case 156, 157, 162, 163 -> 1;
          case 155, 158, 161, 164 -> -1;
          default -> 0;
        };
    if (direction == 0 || direction != towardsExit) return -1;
    for (int slot : changed) if (isReadAfter(slot, head, target(exit))) return -1;
    return target(exit);
  }

  /** 1 if the last of these instructions steps a variable up, -1 if down, and otherwise 0. */
  private int direction(List<Integer> upTo) {
    int count = upTo.size();
    int store = upTo.get(count - 1);
    if (opcode(store) == IINC) return Integer.signum(code.get(store + 2));
    if (count < 4 || read(upTo.get(count - 4)) != written(store)) return 0;
    // A long or a double has no instruction of its own for this: it adds the constant 1.
    int one = opcode(upTo.get(count - 3));
    int sum = opcode(upTo.get(count - 2));
    if (one != 4 && one != 10 && one != 15) return 0;
    return sum >= 96 && sum <= 99 ? 1 : sum >= 100 && sum <= 103 ? -1 : 0;
  }

  /** Whether any path from the loop's end, outside the loop, reads a variable before setting it. */
  private boolean isReadAfter(int slot, int head, int end) {
    Set<Integer> seen = new HashSet<>(Set.of(head));
    Deque<Integer> paths = new ArrayDeque<>(List.of(end));
    while (!paths.isEmpty()) {
      int at = paths.pop();
      if (at >= code.limit() || !seen.add(at)) continue;
      int opcode = opcode(at);
      boolean isHardToFollow = opcode == 168 || opcode == 169 || opcode == 196 || opcode >= 200;
      if (read(at) == slot || isHardToFollow) return true;
      if (written(at) == slot || opcode >= 172 && opcode <= 177 || opcode == 191) continue;
      if (isBranch(at)) paths.push(target(at));
      if (opcode == 170 || opcode == 171) paths.addAll(Instructions.casesOf(code, at));
      else if (opcode != GOTO) paths.push(Instructions.next(code, at));
    }
    return false;
  }
}
