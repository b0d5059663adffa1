package cs1labs.runner;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Points a class file at `Hooks` and `StandIns` in place of the JDK's ways to exit, sleep, draw
 * lots and reach the real streams. By now every name is resolved, so a static import, a method
 * reference and a course's jar are all served, and a student's own class `Random` is left alone. No
 * instruction changes its length.
 */
final class Patcher {
  /** Whether any class so far is able to touch files. */
  static volatile boolean sawFileAccess;

  private static final String STAND_IN = "cs1labs/runner/StandIns$";
  private static final Set<String> STATIC_HOOKS =
      Set.of(
          "java/lang/System.exit(I)V",
          "java/lang/System.console()L" + STAND_IN + "Terminal;",
          "java/lang/System.currentTimeMillis()J",
          "java/lang/System.nanoTime()J",
          "java/lang/System.setProperty(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;",
          "java/lang/Math.random()D",
          "java/lang/StrictMath.random()D",
          "java/lang/Thread.sleep(J)V",
          "java/lang/Thread.sleep(JI)V",
          "java/lang/Thread.sleep(Ljava/time/Duration;)V",
          "java/nio/ByteBuffer.allocateDirect(I)Ljava/nio/ByteBuffer;",
          "java/security/SecureRandom.getInstanceStrong()Ljava/security/SecureRandom;",
          "java/security/SecureRandom.getInstance(Ljava/lang/String;)Ljava/security/SecureRandom;",
          "java/util/UUID.randomUUID()Ljava/util/UUID;",
          "java/util/random/RandomGenerator.of(Ljava/lang/String;)"
              + "Ljava/util/random/RandomGenerator;",
          "java/util/Collections.shuffle(Ljava/util/List;)V",
          "java/util/random/RandomGenerator.getDefault()Ljava/util/random/RandomGenerator;");

  /** Their hooks take the receiver as a first argument. */
  private static final Set<String> INSTANCE_HOOKS =
      Set.of(
          "java/lang/Runtime.exit(I)V",
          "java/lang/Runtime.halt(I)V",
          "java/lang/Runtime.addShutdownHook(Ljava/lang/Thread;)V",
          "java/lang/Runtime.exec(Ljava/lang/String;)Ljava/lang/Process;",
          "java/lang/Runtime.exec([Ljava/lang/String;)Ljava/lang/Process;",
          "java/lang/ProcessBuilder.start()Ljava/lang/Process;",
          "java/util/Scanner.nextLine()Ljava/lang/String;",
          "java/util/concurrent/TimeUnit.sleep(J)V");

  /** They take no argument. `TimeHooks` has each under its name followed by its class's. */
  private static final Set<String> TIME_HOOKS =
      Set.of(
          "java/time/Clock.systemUTC",
          "java/time/Clock.systemDefaultZone",
          "java/time/Instant.now",
          "java/time/LocalDate.now",
          "java/time/LocalTime.now",
          "java/time/LocalDateTime.now",
          "java/time/OffsetDateTime.now",
          "java/time/ZonedDateTime.now",
          "java/util/Calendar.getInstance");

  /** Classes whose stand-in is a subclass, made wherever one of them would be. */
  private static final Map<String, String> SUBCLASSED =
      Map.of(
          "java/util/Random", "Lots",
          "java/security/SecureRandom", "SecureLots",
          "java/util/Date", "Moment",
          "java/io/FileOutputStream", "FileOut",
          "java/io/FileInputStream", "FileIn");

  /** Classes whose stand-in takes their place in every mention. */
  private static final Map<String, String> REPLACED =
      Map.of(
          "java/io/Console", "Terminal",
          "java/util/SplittableRandom", "Lots",
          "java/util/concurrent/ThreadLocalRandom", "Lots");

  private static final int REF_INVOKE_STATIC = 6;

  private final ByteBuffer file;
  private final ConstantPool pool;
  private final Map<Integer, Integer> subclasses = new HashMap<>();
  private final List<ByteBuffer> methods = new ArrayList<>();
  private final Set<Integer> madeStatic = new HashSet<>();

  private Patcher(byte[] bytes) {
    file = ByteBuffer.wrap(bytes.clone()).position(8);
    pool = new ConstantPool(file);
  }

  /** `isShared` says whether another class may use a name. */
  static byte[] patch(byte[] bytes, Predicate<String> isShared) {
    return new Patcher(bytes).patch(isShared);
  }

  private byte[] patch(Predicate<String> isShared) {
    int body = file.position();
    int count = pool.size();
    for (int i = 1; i < count; i++) if (pool.tag(i) == ConstantPool.TEXT) replaceMentions(i);
    int self = file.getChar(body + 2);
    int parent = file.getChar(body + 4);
    boolean isThread = parent != 0 && pool.className(parent).equals("java/lang/Thread");
    for (int i = 1; i < count; i++) {
      if (pool.tag(i) != ConstantPool.METHOD && pool.tag(i) != ConstantPool.INTERFACE_METHOD)
        continue;
      redirect(
          i,
          isThread && pool.link(i, 1) == self
              ? "java/lang/Thread"
              : pool.className(pool.link(i, 1)));
    }
    for (int i = 1; i < count; i++) {
      boolean handle = pool.tag(i) == ConstantPool.METHOD_HANDLE;
      if (handle && madeStatic.contains(pool.link(i, 2))) pool.entry(i)[1] = REF_INVOKE_STATIC;
    }
    file.putChar(body + 4, (char) (int) subclasses.getOrDefault(parent, parent));
    patchMembers(body);
    Pauses.remove(methods, pool, isShared);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(file.array(), 0, 8);
    pool.writeTo(out);
    out.write(file.array(), body, file.limit() - body);
    return out.toByteArray();
  }

  private void replaceMentions(int index) {
    String text = pool.text(index);
    if (!text.contains("java/")) return;
    for (Map.Entry<String, String> type : REPLACED.entrySet()) {
      if (!text.contains(type.getKey())) continue;
      String standIn = STAND_IN + type.getValue();
      text =
          text.equals(type.getKey())
              ? standIn
              : text.replace("L" + type.getKey() + ";", "L" + standIn + ";");
      pool.setText(index, text);
    }
  }

  private void redirect(int method, String owner) {
    if (!owner.startsWith("java/")) return;
    int signature = pool.link(method, 3);
    String name = pool.text(pool.link(signature, 1));
    String type = pool.text(pool.link(signature, 3));
    String full = owner + "." + name + type;
    boolean opensByName =
        type.startsWith("(Ljava/lang/String;")
            && name.equals("<init>")
            && (owner.startsWith("java/io/") || owner.equals("java/util/Formatter"));
    if (opensByName || owner.startsWith("java/io/File") || owner.startsWith("java/nio/file/"))
      sawFileAccess = true;
    if (name.equals("<init>") && SUBCLASSED.containsKey(owner)) {
      int original = pool.link(method, 1);
      if (!subclasses.containsKey(original))
        subclasses.put(original, addClass(STAND_IN + SUBCLASSED.get(owner)));
      pool.set(method, ConstantPool.METHOD, subclasses.get(original), signature);
      return;
    }
    if (type.startsWith("()") && TIME_HOOKS.contains(owner + "." + name)) {
      int hook = pool.addText(name + owner.substring(owner.lastIndexOf('/') + 1));
      signature = pool.add(ConstantPool.NAME_AND_TYPE, hook, pool.link(signature, 3));
      pool.set(method, ConstantPool.METHOD, addClass("cs1labs/runner/TimeHooks"), signature);
      return;
    }
    if (INSTANCE_HOOKS.contains(full)) {
      int withReceiver = pool.addText("(L" + owner + ";" + type.substring(1));
      signature = pool.add(ConstantPool.NAME_AND_TYPE, pool.link(signature, 1), withReceiver);
      madeStatic.add(method);
    } else if (!STATIC_HOOKS.contains(full)) {
      return;
    }
    pool.set(method, ConstantPool.METHOD, addClass("cs1labs/runner/Hooks"), signature);
  }

  private int addClass(String name) {
    return pool.add(ConstantPool.CLASS, pool.addText(name));
  }

  /** Walks the fields and then the methods, for their code. */
  private void patchMembers(int body) {
    file.position(body + 8 + 2 * file.getChar(body + 6));
    for (int table = 0; table < 2; table++) {
      for (int members = file.getChar(); members > 0; members--) {
        file.position(file.position() + 6);
        for (int attributes = file.getChar(); attributes > 0; attributes--) {
          boolean isCode = pool.text(file.getChar()).equals("Code");
          int length = file.getInt();
          int start = file.position();
          if (isCode) patchCode(file.slice(start + 8, file.getInt(start + 4)));
          file.position(start + length);
        }
      }
    }
  }

  private void patchCode(ByteBuffer code) {
    for (int at = 0; at < code.limit(); at = Instructions.next(code, at)) {
      int opcode = code.get(at) & 0xff;
      if (opcode != Instructions.NEW && opcode != Instructions.INVOKE_VIRTUAL) continue;
      int operand = code.getChar(at + 1);
      if (madeStatic.contains(operand)) code.put(at, (byte) Instructions.INVOKE_STATIC);
      else code.putChar(at + 1, (char) (int) subclasses.getOrDefault(operand, operand));
    }
    methods.add(code);
  }
}
