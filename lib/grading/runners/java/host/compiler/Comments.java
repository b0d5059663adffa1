package cs1labs.compiler;

import cs1labs.wire.Message;
import java.util.ArrayList;
import java.util.List;

/** Finds comments, which the compiler's tree leaves out, in text that is known to parse. */
final class Comments {
  private Comments() {}

  /** Each comment's line, and its text between the marks. */
  static List<Message> of(SourceFile file) {
    List<Message> comments = new ArrayList<>();
    String text = file.text;
    for (int at = 0; at < text.length(); ) {
      int end = endOfComment(text, at);
      if (end > at) {
        int last = text.charAt(at + 1) == '*' ? Math.max(at + 2, end - 2) : end;
        comments.add(Message.of("line", file.lineAt(at), "text", text.substring(at + 2, last)));
        at = end;
      } else {
        at = text.charAt(at) == '"' || text.charAt(at) == '\'' ? endOfLiteral(text, at) : at + 1;
      }
    }
    return comments;
  }

  /** The text with its comments and literals turned to spaces. It need not parse. */
  static String blanked(String text) {
    char[] code = text.toCharArray();
    for (int at = 0; at < code.length; ) {
      boolean isLiteral = code[at] == '"' || code[at] == '\'';
      int end = Math.min(code.length, isLiteral ? endOfLiteral(text, at) : endOfComment(text, at));
      if (end == at) at++;
      for (; at < end; at++) if (code[at] != '\n') code[at] = ' ';
    }
    return new String(code);
  }

  /** The first offset from `at` that is neither a space nor in a comment. */
  static int nextToken(String text, int at) {
    while (at < text.length()) {
      int end = Character.isWhitespace(text.charAt(at)) ? at + 1 : endOfComment(text, at);
      if (end == at) break;
      at = end;
    }
    return at;
  }

  /** `at` itself if no comment starts there. */
  private static int endOfComment(String text, int at) {
    if (text.charAt(at) != '/') return at;
    if (text.startsWith("//", at)) {
      int end = text.indexOf('\n', at);
      return end < 0 ? text.length() : end;
    }
    if (!text.startsWith("/*", at)) return at;
    int end = text.indexOf("*/", at + 2);
    return end < 0 ? text.length() : end + 2;
  }

  private static int endOfLiteral(String text, int start) {
    String quote = text.startsWith("\"\"\"", start) ? "\"\"\"" : text.substring(start, start + 1);
    int at = start + quote.length();
    while (at < text.length() && !text.startsWith(quote, at)) at += text.charAt(at) == '\\' ? 2 : 1;
    return at + quote.length();
  }
}
