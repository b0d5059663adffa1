package cs1labs.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;

/** The things that `main` would have made and passed on, for a method that is called without it. */
final class Supplies {
  private static final Set<Class<?>> TYPES =
      Set.of(
          Scanner.class,
          BufferedReader.class,
          InputStream.class,
          PrintStream.class,
          Random.class,
          SecureRandom.class,
          StandIns.Lots.class,
          StandIns.Terminal.class);

  private final Map<Class<?>, Object> made = new HashMap<>();

  /** The run's one object of a type, or null if it is not a type that is supplied. */
  Object supply(Class<?> type) {
    if (type.isPrimitive() || !TYPES.contains(type)) return null;
    if (!made.containsKey(type)) made.put(type, make(type));
    return made.get(type);
  }

  private static Object make(Class<?> type) {
    if (type == Scanner.class) return new Scanner(System.in, UTF_8);
    if (type == BufferedReader.class)
      return new BufferedReader(new InputStreamReader(System.in, UTF_8));
    if (type == InputStream.class) return System.in;
    if (type == PrintStream.class) return System.out;
    if (type == SecureRandom.class) return new StandIns.SecureLots();
    return type == StandIns.Terminal.class ? Hooks.console() : new StandIns.Lots();
  }

  /** Fills in the object's fields that are still null, or the static ones if there is no object. */
  Object fillFields(Class<?> type, Object instance) throws IllegalAccessException {
    for (;
        type != null && type.getClassLoader() instanceof RunLoader;
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        if (isStatic != (instance == null) || !TYPES.contains(field.getType())) continue;
        if (isStatic && Modifier.isFinal(field.getModifiers()) || type.isRecord()) continue;
        field.setAccessible(true);
        if (field.get(instance) == null) field.set(instance, supply(field.getType()));
      }
    }
    return instance;
  }
}
