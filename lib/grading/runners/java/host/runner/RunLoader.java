package cs1labs.runner;

import cs1labs.wire.Library;
import java.lang.reflect.Field;

/** Defines the student's classes anew, so that each run has static fields of its own. */
final class RunLoader extends ClassLoader {
  final Build build;
  private final Field alarm;

  RunLoader(Build build) throws ReflectiveOperationException {
    super(RunLoader.class.getClassLoader());
    this.build = build;
    alarm = loadClass(Library.TICK).getField("alarm");
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = name.startsWith("java.") ? null : build.classFile(name);
    if (bytes == null) return getParent().loadClass(name);
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }

  void setAlarm(boolean on) {
    try {
      alarm.setBoolean(null, on);
    } catch (IllegalAccessException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
