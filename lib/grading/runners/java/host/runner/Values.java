package cs1labs.runner;

import cs1labs.wire.Message;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads what a call returned, and what it left in its arguments, as `Value` in runner.ts. */
final class Values {
  private long room = Limits.valueItems;

  private Values() {}

  static Message returned(Object result, List<Object> args) {
    Message stop = Message.of("kind", "returned", "value", of(result));
    List<Object> left = new ArrayList<>();
    for (Object argument : args) {
      left.add(of(argument));
      if (isSequence(argument)) stop.put("args", left);
    }
    return stop;
  }

  private static Object of(Object whole) {
    Values reader = new Values();
    Object value = reader.read(whole, 0);
    if (reader.room >= 0) return value;
    return Message.of("shown", "an array or list that is too large to show");
  }

  private static boolean isSequence(Object value) {
    return value instanceof List || value != null && value.getClass().isArray();
  }

  private Object read(Object value, int depth) {
    if (isSequence(value)) return readItems(value, depth);
    if (value == null || value instanceof Boolean || value instanceof Integer) return value;
    if (value instanceof Long || value instanceof Short || value instanceof Byte) return value;
    if (value instanceof Double number && Double.isFinite(number)) return value;
    if (value instanceof Float number && Float.isFinite(number)) return value;
    if (value instanceof BigInteger number && number.bitLength() <= 53) return number.longValue();
    String listed = Arrays.toString(new Object[] {value});
    String text = Limits.clip(listed.substring(1, listed.length() - 1));
    room -= text.length();
    boolean isText = value instanceof CharSequence || value instanceof Character;
    return isText ? text : Message.of("shown", text);
  }

  private List<Object> readItems(Object sequence, int depth) {
    int length = sequence instanceof List<?> list ? list.size() : Array.getLength(sequence);
    room = depth < Limits.valueDepth ? room - length : -1;
    List<Object> items = new ArrayList<>();
    if (room < 0) return items;
    Object array = sequence instanceof List<?> list ? list.toArray() : sequence;
    for (int at = 0; at < length && room >= 0; at++) {
      items.add(read(Array.get(array, at), depth + 1));
    }
    return items;
  }
}
