package cs1labs.runner;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Vector;

/**
 * The grader's arguments, converted to the types that a student chose: `all` has a value for each
 * parameter, and `given` leaves out those that were supplied.
 */
record Arguments(Object[] all, List<Object> given) {
  /** Null if the arguments do not fit. */
  static Arguments fit(Method method, List<Object> args, Supplies supplies) {
    Type[] types = method.getGenericParameterTypes();
    Object[] all = new Object[types.length];
    List<Object> given = new ArrayList<>();
    for (int i = 0; i < types.length; i++) {
      all[i] = supplies.supply(classOf(types[i]));
      if (all[i] == null && given.size() < args.size()) {
        all[i] = convert(args.get(given.size()), types[i]);
        given.add(all[i]);
      }
      if (all[i] == null) return null;
    }
    return given.size() == args.size() ? new Arguments(all, given) : null;
  }

  private static Type bound(Type type) {
    if (type instanceof WildcardType wildcard) return bound(wildcard.getUpperBounds()[0]);
    return type instanceof TypeVariable<?> variable ? bound(variable.getBounds()[0]) : type;
  }

  private static Class<?> classOf(Type written) {
    Type type = bound(written);
    if (type instanceof ParameterizedType generic) return (Class<?>) generic.getRawType();
    if (type instanceof GenericArrayType array) {
      return classOf(array.getGenericComponentType()).arrayType();
    }
    return (Class<?>) type;
  }

  private static Type itemOf(Type written) {
    Type type = bound(written);
    if (type instanceof ParameterizedType generic) return generic.getActualTypeArguments()[0];
    if (type instanceof GenericArrayType array) return array.getGenericComponentType();
    return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
  }

  private static Object convert(Object value, Type type) {
    if (!(value instanceof List<?> values)) return convertScalar(value, classOf(type));
    List<Object> items = new ArrayList<>();
    for (Object item : values) items.add(convert(item, itemOf(type)));
    if (items.contains(null)) return null;
    Class<?> kind = classOf(type);
    if (kind.isAssignableFrom(ArrayList.class)) return items;
    if (kind == LinkedList.class) return new LinkedList<>(items);
    if (kind == Vector.class) return new Vector<>(items);
    if (!kind.isArray()) return null;
    Object array = Array.newInstance(kind.getComponentType(), items.size());
    for (int at = 0; at < items.size(); at++) Array.set(array, at, items.get(at));
    return array;
  }

  private static Object convertScalar(Object value, Class<?> type) {
    if (value instanceof Long whole) {
      long n = whole;
      if (type == int.class || type == Integer.class) return n == (int) n ? (Object) (int) n : null;
      if (type.isAssignableFrom(Integer.class) && n == (int) n) return (int) n;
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
    if (type == StringBuilder.class && value instanceof String text) return new StringBuilder(text);
    return type.isInstance(value) || type == boolean.class && value instanceof Boolean
        ? value
        : null;
  }
}
