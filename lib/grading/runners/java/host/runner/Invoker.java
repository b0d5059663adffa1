package cs1labs.runner;

import cs1labs.wire.Message;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Starts a program or calls a method, however it was declared. */
final class Invoker {
  private static final Message NOT_BUILT =
      Stops.unsupported("it is not a method or program that compiled");
  private static final Message NEEDS_ARGUMENT =
      Stops.unsupported("it needs a command-line argument");

  private final Run run;
  private final Submission.Entry entry;
  private final Supplies supplies = new Supplies();
  private final List<Method> methods = new ArrayList<>();
  private Class<?> owner;
  private Object instance;
  private boolean prepared;

  Invoker(Run run, Submission.Entry entry) {
    this.run = run;
    this.entry = entry;
  }

  Message start(List<Object> args) throws Throwable {
    if (entry == null) return NOT_BUILT;
    load();
    Method main = methods.get(0);
    boolean readsArguments = args.isEmpty() && entry.methods().get(0).flag("readsArguments");
    if (readsArguments) run.silentExit = NEEDS_ARGUMENT;
    try {
      Object self =
          Modifier.isStatic(main.getModifiers()) ? null : Rehearsal.construct(owner, supplies);
      Object[] given = {args.toArray(new String[0])};
      main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : given);
    } catch (InvocationTargetException failure) {
      if (readsArguments && isForWantOfArgument(failure.getCause())) return NEEDS_ARGUMENT;
      throw failure;
    }
    Message crash = run.threads.awaitOthers(run);
    return crash != null ? crash : run.exit(0);
  }

  /** Whether it indexed an empty array, or `main` itself threw before anything was asked. */
  private boolean isForWantOfArgument(Throwable thrown) {
    if (thrown instanceof ArrayIndexOutOfBoundsException) {
      return String.valueOf(thrown.getMessage()).endsWith("length 0");
    }
    StackTraceElement[] frames = thrown.getStackTrace();
    return thrown instanceof IllegalArgumentException
        && !run.hasAsked
        && frames.length > 0
        && frames[0].getMethodName().equals("main");
  }

  Message call(List<Object> args) throws Throwable {
    if (entry == null) return NOT_BUILT;
    if (owner == null) load();
    run.streams.beginCall();
    for (Method method : methods) {
      Arguments fitted = Arguments.fit(method, args, supplies);
      if (fitted == null) continue;
      if (!prepared) run.initialise(this::prepare);
      boolean needsInstance = instance == null && !Modifier.isStatic(method.getModifiers());
      if (needsInstance && Modifier.isAbstract(owner.getModifiers())) {
        return Stops.unsupported(
            method.getName() + " belongs to an abstract class or an interface");
      }
      if (needsInstance)
        instance = supplies.fillFields(owner, Rehearsal.instantiate(owner, supplies, run));
      return Values.returned(method.invoke(instance, fitted.all()), fitted.given());
    }
    Message wanted = entry.methods().get(0);
    return Stops.unsupported(
        wanted.text("name")
            + " takes ("
            + String.join(", ", wanted.<String>list("parameters"))
            + "), which cannot be given "
            + args);
  }

  /** Stands in for `main`, which may be what sets up a static `Scanner` or `Random`. */
  private Message prepare() throws ReflectiveOperationException {
    Class.forName(owner.getName(), true, run.loader);
    supplies.fillFields(owner, null);
    for (String name : entry.related()) supplies.fillFields(run.loader.loadClass(name), null);
    prepared = true;
    return null;
  }

  private void load() throws ReflectiveOperationException {
    run.loader = new RunLoader(entry.build());
    Thread.currentThread().setContextClassLoader(run.loader);
    owner = run.loader.loadClass(entry.methods().get(0).text("class"));
    Method[] declared = owner.getDeclaredMethods();
    for (Message wanted : entry.methods()) {
      Method best = null;
      for (Method method : declared) {
        List<String> types = wanted.list("parameters");
        if (!method.getName().equals(wanted.text("name"))
            || method.getParameterCount() != types.size()) continue;
        if (best == null || likeness(method, types) > likeness(best, types)) best = method;
      }
      if (best == null) continue;
      best.setAccessible(true);
      methods.add(best);
    }
  }

  /** How many of a method's parameters have the types that were written. */
  private static int likeness(Method method, List<String> types) {
    int same = 0;
    for (int i = 0; i < types.size(); i++) {
      if (method.getParameterTypes()[i].getSimpleName().equals(types.get(i))) same++;
    }
    return same;
  }
}
