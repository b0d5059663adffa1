package cs1labs.wire;

import java.util.ArrayList;
import java.util.List;

/** Reads the JSON that the grader sends, which is trusted to be well formed. */
final class JsonReader {
  private final String text;
  private int at;

  JsonReader(String text) {
    this.text = text;
  }

  /** A Message, List, String, Long, Double, Boolean or null. */
  Object value() {
    switch (text.charAt(at)) {
      case '{':
        Message message = new Message();
        while (hasItem('}')) {
          String key = string();
          at++;
          message.put(key, value());
        }
        return message;
      case '[':
        List<Object> list = new ArrayList<>();
        while (hasItem(']')) list.add(value());
        return list;
      case '"':
        return string();
      case 't':
        at += 4;
        return true;
      case 'f':
        at += 5;
        return false;
      case 'n':
        at += 4;
        return null;
      default:
        return number();
    }
  }

  /** Steps over an opening bracket, a comma or the closing bracket. */
  private boolean hasItem(char closing) {
    if (text.charAt(at++) == closing) return false;
    if (text.charAt(at) != closing) return true;
    at++;
    return false;
  }

  private Object number() {
    int start = at;
    boolean whole = true;
    for (char c; (c = text.charAt(at)) != ',' && c != ']' && c != '}'; at++) {
      if (c == '.' || c == 'e') whole = false;
    }
    if (whole && at - start < 19) return Long.parseLong(text, start, at, 10);
    return Double.parseDouble(text.substring(start, at));
  }

  private String string() {
    StringBuilder result = new StringBuilder();
    at++;
    while (true) {
      String piece = text.substring(at, text.indexOf('"', at));
      int start = at;
      int end = at + piece.length();
      for (int slash; at < end && (slash = piece.indexOf('\\', at - start)) >= 0; ) {
        result.append(piece.substring(at - start, slash));
        at = start + slash + 1;
        result.append(escape());
      }
      // Past the end, the quotation mark was an escaped one.
      if (at > end) continue;
      result.append(piece.substring(at - start));
      at = end + 1;
      return result.toString();
    }
  }

  private char escape() {
    char letter = text.charAt(at++);
    if (letter == 'u') return (char) Integer.parseInt(text, at, at += 4, 16);
    int known = "bfnrt".indexOf(letter);
    return known < 0 ? letter : "\b\f\n\r\t".charAt(known);
  }
}
