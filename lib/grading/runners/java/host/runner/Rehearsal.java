package cs1labs.runner;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;

/**
 * Makes an object so that one of its methods can be called. Its constructor may well play the whole
 * game, so it runs unseen, and the object is taken as it stands when it first asks, exits or
 * crashes.
 */
final class Rehearsal {
  volatile boolean isCutShort;

  private final Class<?> type;
  private Object instance;

  private Rehearsal(Class<?> type) {
    this.type = type;
  }

  static Object instantiate(Class<?> type, Supplies supplies, Run run)
      throws ReflectiveOperationException {
    if (type.isEnum() && type.getEnumConstants().length > 0) return type.getEnumConstants()[0];
    Rehearsal rehearsal = new Rehearsal(type);
    run.rehearsal = rehearsal;
    try {
      return construct(type, supplies);
    } catch (InvocationTargetException unfinished) {
      if (run.isOver() || run.overtime != null) throw unfinished;
      return rehearsal.instance != null ? rehearsal.instance : allocate(type);
    } finally {
      run.rehearsal = null;
      run.resetAlarm();
    }
  }

  /** Calls the shortest constructor, with blanks for any arguments that are not supplied. */
  static Object construct(Class<?> type, Supplies supplies) throws ReflectiveOperationException {
    Constructor<?> shortest = null;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (shortest == null || constructor.getParameterCount() < shortest.getParameterCount())
        shortest = constructor;
    }
    Class<?>[] types = shortest.getParameterTypes();
    Object[] args = new Object[types.length];
    for (int i = 0; i < args.length; i++) {
      if (types[i].isPrimitive()) args[i] = Array.get(Array.newInstance(types[i], 1), 0);
      else args[i] = types[i] == String.class ? "" : supplies.supply(types[i]);
    }
    shortest.setAccessible(true);
    return shortest.newInstance(args);
  }

  /** An object on which no constructor or initialiser has run. */
  private static Object allocate(Class<?> type) throws ReflectiveOperationException {
    Class<?> unsafe = Class.forName("sun.misc.Unsafe");
    Field only = unsafe.getDeclaredField("theUnsafe");
    only.setAccessible(true);
    return unsafe.getMethod("allocateInstance", Class.class).invoke(only.get(null), type);
  }

  void noteBuilt(Object built) {
    if (instance == null && built.getClass() == type) instance = built;
  }

  Abort cutShort() {
    isCutShort = true;
    Tick.alarm = true;
    return new Abort();
  }
}
