package cs1labs.compiler;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/**
 * Knows code that a later JDK accepts. Students often have a newer one than their teacher, and
 * their editors suggest what it has.
 */
final class NewerJava {
  /** Where a feature shows. */
  private enum Sign {
    /** The compiler's code and message. */
    MESSAGE,
    /** The line of the error, without its comments and the insides of its strings. */
    LINE,
    /** The same, when the file does not parse. */
    UNPARSED_LINE,
    /** What stands outside all braces, when the file does not parse. */
    TOP_LEVEL
  }

  private record Feature(String name, int since, Sign sign, Pattern pattern) {
    Feature(String name, int since, Sign sign, String pattern) {
      this(name, since, sign, Pattern.compile(pattern, Pattern.DOTALL));
    }
  }

  private static final String ORDERED =
      "util\\.(\\w*List|Vector|Stack|\\w*Deque|(Linked|Tree|Sorted|Navigable)\\w+)";

  private static final List<Feature> FEATURES =
      List.of(
          new Feature("a file with no class", 25, Sign.TOP_LEVEL, "\\bvoid\\s+main\\s*\\("),
          new Feature("import module", 25, Sign.TOP_LEVEL, "\\bimport\\s+module\\s+\\w"),
          new Feature(
              "a record pattern",
              21,
              Sign.UNPARSED_LINE,
              "\\b(instanceof|case)\\s+(\\w+\\.)*\\p{Lu}\\w*\\s*(<[^()]*>)?\\s*\\("),
          new Feature("a guard on a case", 21, Sign.UNPARSED_LINE, "\\bcase\\b.*\\swhen\\b"),
          new Feature("a pattern in a switch", 21, Sign.MESSAGE, "patterns in switch"),
          new Feature("null as a case", 21, Sign.LINE, "\\bcase\\s+null\\b"),
          new Feature("_ as a name", 22, Sign.MESSAGE, "err\\.underscore\\.as"),
          new Feature(
              "a statement before super or this", 25, Sign.MESSAGE, "call\\.must\\.be\\.first"),
          new Feature(
              "a case with its enum's name",
              21,
              Sign.LINE,
              "\\bcase\\s+\\p{Lu}\\w*\\.\\p{Lu}\\w*\\s*(,|:|->)"),
          new Feature("the class IO", 25, Sign.LINE, "\\bIO\\s*(\\.|::)\\s*(print(ln)?|readln)\\b"),
          member(21, ORDERED, "(get|add|remove|put)(First|Last)|reversed|sequenced\\w+"),
          member(21, "util\\.LinkedHashMap", "(first|last|pollFirst|pollLast)Entry"),
          member(21, "lang\\.(Strict)?Math", "clamp"),
          member(18, "lang\\.(Strict)?Math", "ceil(Div|Mod|DivExact)|(divide|floorDiv)Exact"),
          member(19, "lang\\.(Strict)?Math", "TAU"),
          member(25, "lang\\.(Strict)?Math", "powExact"),
          member(21, "lang\\.StringBu(ilder|ffer)", "repeat"),
          member(21, "lang\\.String", "splitWithDelimiters"),
          member(21, "lang\\.Character", "isEmoji\\w*"),
          member(21, "lang\\.Thread", "ofVirtual|ofPlatform|startVirtualThread|threadId"),
          member(19, "util\\.Locale", "of"),
          member(19, "util\\.\\w*Hash(Map|Set)", "new\\w*Hash(Map|Set)"),
          member(24, "util\\.stream\\.Stream", "gather"),
          member(25, "io\\.\\w*Reader", "readAllLines|readAllAsString"),
          new Feature(
              "sleep with a Duration", 19, Sign.MESSAGE, "for sleep\\(java\\.time\\.Duration\\)"),
          new Feature(
              "a sequenced collection",
              21,
              Sign.MESSAGE,
              "symbol:\\s+class Sequenced(Collection|Set|Map)\\b"));

  private NewerJava() {}

  /** A method or constant of the library. Its name is read from the compiler's message. */
  private static Feature member(int since, String owner, String names) {
    String pattern = "symbol:\\s+\\w+ (" + names + ")\\b.*location:.* java\\." + owner + "\\b";
    return new Feature(null, since, Sign.MESSAGE, pattern);
  }

  /** A sentence on what this error needs of a newer JDK. Null if no JDK would accept it. */
  static String causeOf(SourceFile file, Diagnostic<?> diagnostic) {
    int installed = Runtime.version().feature();
    String message = diagnostic.getCode() + " " + diagnostic.getMessage(Locale.ROOT);
    String code = file.code();
    int at = (int) Math.max(0, Math.min(diagnostic.getPosition(), code.length()));
    int end = code.indexOf('\n', at);
    String line = code.substring(code.lastIndexOf('\n', at - 1) + 1, end < 0 ? code.length() : end);
    if (line.length() > 500) line = "";
    for (Feature feature : FEATURES) {
      if (feature.since <= installed) continue;
      Matcher found =
          feature.pattern.matcher(
              switch (feature.sign) {
                case MESSAGE -> message;
                case LINE -> line;
                case UNPARSED_LINE -> file.parses ? "" : line;
                case TOP_LEVEL -> file.parses ? "" : topLevel(code);
              });
      if (!found.find()) continue;
      return "%s uses %s, which needs JDK %d. This is JDK %d."
          .formatted(
              file.path,
              feature.name == null ? found.group(1) : feature.name,
              feature.since,
              installed);
    }
    if (!message.contains("preview.feature.disabled")) return null;
    return "%s uses, at line %d, what JDK %d has only as a preview."
        .formatted(file.path, diagnostic.getLineNumber(), installed);
  }

  /** The code outside all braces. Empty if they do not pair, which is a fault in any version. */
  private static String topLevel(String code) {
    StringBuilder outside = new StringBuilder();
    int depth = 0;
    for (int at = 0; at < code.length() && depth >= 0; at++) {
      char letter = code.charAt(at);
      if (letter == '{') depth++;
      else if (letter == '}') depth--;
      else if (depth == 0) outside.append(letter);
    }
    return depth == 0 ? outside.toString() : "";
  }
}
