package cs1labs.wire;

import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON object. */
@SuppressWarnings({"serial", "unchecked"})
public final class Message extends LinkedHashMap<String, Object> {
  /** From keys and values in turn. */
  public static Message of(Object... pairs) {
    Message message = new Message();
    for (int i = 0; i < pairs.length; i += 2) message.put((String) pairs[i], pairs[i + 1]);
    return message;
  }

  public static Message parse(String json) {
    return (Message) new JsonReader(json).value();
  }

  public String text(String key) {
    return (String) get(key);
  }

  public long number(String key) {
    return ((Number) get(key)).longValue();
  }

  public boolean flag(String key) {
    return Boolean.TRUE.equals(get(key));
  }

  /** Bytes travel in base 64. */
  public byte[] bytes(String key) {
    return Base64.getDecoder().decode(text(key));
  }

  public Message message(String key) {
    return (Message) get(key);
  }

  public <T> List<T> list(String key) {
    return (List<T>) get(key);
  }

  public List<Message> messages(String key) {
    return list(key);
  }

  public String toJson() {
    StringBuilder json = new StringBuilder();
    write(this, json);
    return json.toString();
  }

  private static void write(Object value, StringBuilder json) {
    if (value instanceof String text) {
      quote(text, json);
    } else if (value instanceof Map<?, ?> map) {
      char before = '{';
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        quote((String) entry.getKey(), json.append(before));
        write(entry.getValue(), json.append(':'));
        before = ',';
      }
      json.append(map.isEmpty() ? "{}" : "}");
    } else if (value instanceof Collection<?> items) {
      char before = '[';
      for (Object item : items) {
        write(item, json.append(before));
        before = ',';
      }
      json.append(items.isEmpty() ? "[]" : "]");
    } else if (value instanceof byte[] bytes) {
      json.append('"').append(Base64.getEncoder().encodeToString(bytes)).append('"');
    } else {
      json.append(value);
    }
  }

  private static void quote(String text, StringBuilder json) {
    json.append('"');
    char[] letters = text.toCharArray();
    int plain = 0;
    for (int i = 0; i < letters.length; i++) {
      char c = letters[i];
      if (c >= ' ' && c != '"' && c != '\\') continue;
      json.append(text.substring(plain, i)).append('\\');
      plain = i + 1;
      if (c == '\n') json.append('n');
      else if (c >= ' ') json.append(c);
      else json.append(c < 16 ? "u000" : "u00").append(Integer.toHexString(c));
    }
    json.append(text.substring(plain)).append('"');
  }
}
