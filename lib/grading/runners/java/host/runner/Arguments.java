package cs1labs.runner;

import java.math.BigInteger;
import java.util.List;

/** Converts the grader's arguments to the types that a student chose. */
final class Arguments {
  private Arguments() {}

  /** A value for each parameter, or null if the arguments do not fit. */
  static Object[] fit(Class<?>[] types, List<Object> args, Supplies supplies) {
    Object[] values = new Object[types.length];
    int used = 0;
    for (int i = 0; i < types.length; i++) {
      values[i] = supplies.supply(types[i]);
      if (values[i] == null && used < args.size()) values[i] = convert(args.get(used++), types[i]);
      if (values[i] == null) return null;
    }
    return used == args.size() ? values : null;
  }

  private static Object convert(Object value, Class<?> type) {
    if (value instanceof Long whole) {
      long n = whole;
      if (type == int.class || type == Integer.class) return n == (int) n ? (Object) (int) n : null;
      if (type == long.class || type == Long.class) return whole;
      if (type == short.class || type == Short.class)
        return n == (short) n ? (Object) (short) n : null;
      if (type == byte.class || type == Byte.class) return n == (byte) n ? (Object) (byte) n : null;
      if (type == BigInteger.class) return BigInteger.valueOf(n);
    }
    if (value instanceof Number number) {
      if (type == double.class || type == Double.class) return number.doubleValue();
      if (type == float.class || type == Float.class) return number.floatValue();
    }
    if (value instanceof String text && (type == char.class || type == Character.class)) {
      return text.length() == 1 ? (Object) text.charAt(0) : null;
    }
    if (type == String.class) return value.toString();
    return type.isInstance(value) || type == boolean.class && value instanceof Boolean
        ? value
        : null;
  }
}
