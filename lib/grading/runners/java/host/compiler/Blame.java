package cs1labs.compiler;

import com.sun.source.tree.ImportTree;
import cs1labs.wire.Library;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.tools.Diagnostic;

/** Tells a student's error from the want of something that the teacher must supply. */
final class Blame {
  /** Classes that well-known courses and textbooks hand out. */
  static final Set<String> COURSE_CLASSES =
      Set.of(
          "In",
          "Out",
          "IO",
          "TextIO",
          "StdIn",
          "StdOut",
          "StdRandom",
          "StdDraw",
          "Keyboard",
          "SavitchIn",
          "IBIO",
          "TwoPlayerGame");

  private static final List<String> EVERYDAY_PACKAGES =
      List.of(
          "java.lang",
          "java.util",
          "java.io",
          "java.math",
          "java.text",
          "java.time",
          "java.nio.file",
          "java.nio.charset",
          "java.security",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "java.util.function",
          "java.util.regex",
          "java.util.stream",
          "java.awt",
          "java.awt.event",
          "javax.swing");

  private static final List<String> EVERYDAY_TYPES =
      List.of(
          "String",
          "System",
          "Math",
          "Scanner",
          "Random",
          "Integer",
          "Double",
          "Boolean",
          "Character",
          "ArrayList",
          "Arrays",
          "List",
          "Vector",
          "Collections",
          "StringBuilder",
          "BufferedReader",
          "InputStreamReader",
          "Exception",
          "IOException",
          "InputMismatchException",
          "NumberFormatException",
          "Override",
          "int",
          "long",
          "char",
          "void",
          "float",
          "bool");

  private Blame() {}

  /** Records a problem in its file's `doubt`, `missing` or `errors`. */
  static void assign(Javac.Problem problem, List<SourceFile> files) {
    SourceFile file = problem.file();
    String newer = NewerJava.causeOf(file, problem.diagnostic());
    if (newer != null) {
      if (file.doubt == null) file.doubt = newer + " Install a newer JDK and grade again.";
      return;
    }
    String missing = missing(file, problem.diagnostic(), files);
    if (missing != null) file.missing.add(missing);
    else file.addError(problem.diagnostic().getLineNumber(), message(problem.diagnostic()));
  }

  /** On one line: "cannot find symbol: variable left". */
  private static String message(Diagnostic<?> diagnostic) {
    String text =
        diagnostic
            .getMessage(Locale.ROOT)
            .replaceAll("\\R\\s*location:.*", "")
            .replaceAll("\\R\\s*symbol:", ":")
            .replaceAll(";?\\s*\\R\\s*", "; ")
            .replaceAll("\\bjava\\.(lang|util|io)\\.(?=[A-Z])", "")
            .replaceAll(" +", " ");
    return text.length() > 300 ? text.substring(0, 300) + "..." : text;
  }

  private static String missing(SourceFile file, Diagnostic<?> diagnostic, List<SourceFile> files) {
    String code = diagnostic.getCode();
    int start = (int) diagnostic.getStartPosition();
    int end = (int) diagnostic.getEndPosition();
    if (start < 0 || end < start || end > file.text.length()) return null;
    String name = file.text.substring(start, end).replaceAll("\\s", "");
    if (code.endsWith("cant.access")) return "a usable " + name;
    boolean unknownPackage = code.endsWith("doesnt.exist");
    if (!unknownPackage && !code.contains("cant.resolve")) return null;
    for (ImportTree node : file.tree.getImports()) {
      if (start < file.start(node) || start >= file.end(node)) continue;
      String imported = Declarations.dotted(node.getQualifiedIdentifier());
      boolean ofJdk = isNear(imported.split("\\.")[0], "java") && !imported.startsWith("javafx.");
      if (ofJdk || node.isStatic() && name.equals(imported)) return null;
      return imported.replace(".*", "");
    }
    if (unknownPackage) {
      if (name.matches("(org|com|edu|net|acm|hsa|javafx|structure5?)\\..*")) {
        return name.substring(0, name.lastIndexOf('.'));
      }
      name = name.split("\\.")[0];
    } else if (!file.text.substring(end).stripLeading().startsWith(".")
        && !message(diagnostic).contains(": class ")) {
      return null;
    }
    return isLibraryClass(name, files) ? name : null;
  }

  /** Whether an unknown name is neither a class of the JDK, not imported, nor a slip of the pen. */
  private static boolean isLibraryClass(String name, List<SourceFile> files) {
    if (!name.matches("\\p{Lu}[\\p{L}\\d_]+")) return false;
    if (COURSE_CLASSES.contains(name)) return true;
    for (String home : EVERYDAY_PACKAGES) if (Library.isInJdk(home + "." + name)) return false;
    Set<String> known = new HashSet<>(EVERYDAY_TYPES);
    for (SourceFile file : files) {
      known.addAll(file.declarations.types);
      for (String variable : file.declarations.variables) {
        // `Coin coin` says nothing about a misspelling, but `Input.nextInt()` beside `input` does.
        if (variable.equalsIgnoreCase(name) && !file.declarations.surelyTypes.contains(name))
          return false;
      }
    }
    return known.stream().noneMatch(other -> isNear(name, other));
  }

  /**
   * Whether two names differ only by case and one letter added, dropped, changed or moved by one.
   */
  private static boolean isNear(String one, String other) {
    String a = one.toLowerCase(Locale.ROOT);
    String b = other.toLowerCase(Locale.ROOT);
    int same = 0;
    while (same < Math.min(a.length(), b.length()) && a.charAt(same) == b.charAt(same)) same++;
    a = a.substring(same);
    b = b.substring(same);
    if (a.isEmpty() || b.isEmpty()) return a.length() + b.length() <= 1;
    boolean swapped = a.length() > 1 && b.equals("" + a.charAt(1) + a.charAt(0) + a.substring(2));
    return swapped
        || a.substring(1).equals(b)
        || a.equals(b.substring(1))
        || a.substring(1).equals(b.substring(1));
  }
}
