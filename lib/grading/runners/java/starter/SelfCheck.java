// Part of the starter: leave it as it is. The grader does not read it.
// The self-check. Run it in this folder with: java SelfCheck.java

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

public class SelfCheck {
    private static final List<Example> EXAMPLES = List.of();

    private static final PrintStream SCREEN = System.out;

    private static final class Example {
        private final String file;
        private final String call;
        private final List<Object> args;
        private List<Object> typed = List.of();
        private List<Object> returns;
        private List<Object> leaves;
        private List<Object> prints;
        private boolean waits;
        private double within;

        Example(String file, String call, List<Object> args) {
            this.file = file;
            this.call = call;
            this.args = args;
        }

        Example typed(List<Object> lines) { typed = lines; return this; }
        Example returns(List<Object> anyOf) { returns = anyOf; return this; }
        Example leaves(List<Object> after) { leaves = after; return this; }
        Example prints(List<Object> pieces) { prints = pieces; return this; }
        Example waits(boolean may) { waits = may; return this; }
        Example within(double distance) { within = distance; return this; }
    }

    private static List<Object> list(Object... items) {
        return items == null ? Collections.singletonList(null) : Arrays.asList(items);
    }

    /** One run of an example, with a keyboard and a screen of its own. */
    private static final class Run extends InputStream {
        private final ByteArrayOutputStream output = new ByteArrayOutputStream();
        private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
        private final Deque<Object> unread;
        private InputStream line = InputStream.nullInputStream();
        private boolean asksMore;
        private Object[] args = {};
        private Object value;
        private String stop;

        Run(Example example) {
            unread = new ArrayDeque<>(example.typed);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            if (line.available() == 0) {
                asksMore = unread.isEmpty();
                if (asksMore) throw new Error("There is no more input.");
                byte[] typed = (unread.poll() + "\n").getBytes(StandardCharsets.UTF_8);
                screen.write(typed);
                line = new ByteArrayInputStream(typed);
            }
            return line.read(into, from, most);
        }

        private void print(int one) {
            if (output.size() > 100_000) throw new Error("it prints without end");
            output.write(one);
            screen.write(one);
        }

        /** Calls a static method, or a method of a new object. */
        private void call(Example example, Class<?> type) {
            try {
                List<Object> given = example.call.equals("main") ? list(list()) : example.args;
                Method method = Stream.of(type.getDeclaredMethods())
                    .filter(m -> List.of(example.call, example.call + "_").contains(m.getName()))
                    .filter(m -> m.getParameterCount() == given.size())
                    .findFirst().orElseThrow(() -> new NoSuchMethodException(example.call));
                args = new Object[given.size()];
                Arrays.setAll(args, at -> convert(given.get(at), method.getGenericParameterTypes()[at]));
                method.setAccessible(true);
                Object owner = null;
                if (!Modifier.isStatic(method.getModifiers())) {
                    Constructor<?> constructor = type.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    owner = constructor.newInstance();
                }
                value = method.invoke(owner, args);
            } catch (Throwable thrown) {
                stop = "stopped with " + (thrown.getCause() == null ? thrown : thrown.getCause());
            }
        }
    }

    /** A value of an example, as the type that a parameter has. */
    private static Object convert(Object value, Type type) {
        if (value instanceof List<?> items && type instanceof Class<?> array && array.isArray()) {
            Object made = Array.newInstance(array.getComponentType(), items.size());
            for (int at = 0; at < items.size(); at++) {
                Array.set(made, at, convert(items.get(at), array.getComponentType()));
            }
            return made;
        }
        if (value instanceof List<?> items && type instanceof ParameterizedType generic) {
            Type item = generic.getActualTypeArguments()[0];
            return new ArrayList<>(items.stream().map(one -> convert(one, item)).toList());
        }
        if (type == char.class || type == Character.class) return value.toString().charAt(0);
        if (!(value instanceof java.lang.Number number)) return value;
        if (type == long.class || type == Long.class) return number.longValue();
        if (type == double.class || type == Double.class) return number.doubleValue();
        if (type == float.class || type == Float.class) return number.floatValue();
        return value;
    }

    /** Arrays as lists, and characters as strings. */
    private static Object plain(Object value) {
        if (value instanceof List<?> items) return items.stream().map(SelfCheck::plain).toList();
        if (value == null || !value.getClass().isArray()) {
            return value instanceof Character ? value.toString() : value;
        }
        return IntStream.range(0, Array.getLength(value)).mapToObj(at -> plain(Array.get(value, at))).toList();
    }

    private static String show(List<?> values, String between) {
        return values.stream().map(value -> value instanceof String ? "\"" + value + "\"" : "" + value)
            .collect(Collectors.joining(between));
    }

    private static boolean isSame(Object got, Object wanted, double within) {
        if (got instanceof List<?> a && wanted instanceof List<?> b) {
            return a.size() == b.size()
                && IntStream.range(0, a.size()).allMatch(at -> isSame(a.get(at), b.get(at), within));
        }
        if (got instanceof java.lang.Number a && wanted instanceof java.lang.Number b) {
            double slack = wanted instanceof Double ? 1e-6 * Math.abs(b.doubleValue()) : 1e-9;
            return Math.abs(a.doubleValue() - b.doubleValue()) <= within + slack;
        }
        return Objects.equals(got, wanted);
    }

    private static List<String> pieces(String text) {
        return Pattern.compile("-?\\d+(\\.\\d+)?|\\p{L}+|\\S")
            .matcher(text.toLowerCase(Locale.ROOT).replaceAll("(?<=\\d),(?=\\d{3}\\b)", ""))
            .results().map(MatchResult::group).toList();
    }

    /** Whether the words and numbers of wanted come in output in order. Rounding is allowed. */
    private static boolean holds(String output, String wanted, double within) {
        Deque<String> left = new ArrayDeque<>(pieces(wanted));
        for (String piece : pieces(output)) {
            if (left.isEmpty()) break;
            int places = piece.contains(".") ? piece.length() - piece.indexOf('.') - 1 : 0;
            double slack = Math.max(within, 0.5 / Math.pow(10, places)) + 1e-9;
            boolean isNear = piece.matches("-?\\d.*") && left.peek().matches("-?\\d.*")
                && Math.abs(Double.parseDouble(piece) - Double.parseDouble(left.peek())) <= slack;
            if (isNear || piece.equals(left.peek())) left.poll();
        }
        return left.isEmpty();
    }

    /** What is wrong with a run, or null. */
    private static String faultOf(Example example, Run run) {
        String output = run.output.toString(StandardCharsets.UTF_8);
        if ((run.stop + output).contains("is not written yet")) return "is not written yet";
        if (run.asksMore && !example.waits) return "asked for more input than it was given";
        if (run.stop != null && !run.asksMore) return run.stop;
        if (!run.unread.isEmpty()) return "ended before it had read \"" + run.unread.peek() + "\"";
        Object value = plain(run.value);
        if (example.returns != null && example.returns.stream().noneMatch(one -> isSame(value, one, example.within))) {
            return "returned " + show(list(value), "") + ", expected " + show(example.returns, " or ");
        }
        if (example.leaves != null && !isSame(plain(run.args), example.leaves, example.within)) {
            return "left its arguments as " + plain(run.args) + ", expected " + example.leaves;
        }
        if (example.prints == null) return null;
        if (output.isBlank()) return "printed nothing";
        return example.prints.stream().filter(wanted -> !holds(output, (String) wanted, example.within))
            .findFirst().map(missing -> "did not print " + missing).orElse(null);
    }

    private static boolean isExiting(Thread thread) {
        return Stream.of(thread.getStackTrace()).anyMatch(at -> at.getClassName().equals("java.lang.Shutdown"));
    }

    /** Runs an example on newly loaded classes, and tells what went wrong, or gives null. */
    private static String storyOf(Example example, Path classes, URL[] classPath) throws Exception {
        Run run = new Run(example);
        String file = Path.of(example.file).getFileName().toString().replace(".java", ".class");
        String name = walk(classes).filter(path -> path.endsWith(file)).findFirst()
            .map(path -> classes.relativize(path).toString()).orElse(file)
            .replace(".class", "").replace(File.separatorChar, '.');
        Class<?> type = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader()).loadClass(name);
        System.setIn(run);
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int one) {
                run.print(one);
            }
        }, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        Thread thread = new Thread(() -> run.call(example, type));
        thread.start();
        for (int tick = 0; tick < 100 && thread.isAlive() && !isExiting(thread); tick++) thread.join(100);
        String fault = thread.isAlive() && !isExiting(thread) ? "did not end in 10 seconds" : faultOf(example, run);
        if (fault == null) return null;
        String screen = run.screen.toString(StandardCharsets.UTF_8).stripTrailing();
        screen = screen.substring(Math.max(0, screen.length() - 1000)).replaceAll("(?m)^(?=.)", "    | ");
        return (example.call + "(" + show(example.args, ", ") + ") " + fault + ".\n" + screen).strip();
    }

    private static Stream<Path> walk(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.toList().stream();
        }
    }

    /** Checks each function in turn, and counts those that fail. */
    private static int checkAll(Path classes) throws Exception {
        List<Path> places = new ArrayList<>(List.of(classes));
        walk(Path.of(".")).filter(path -> path.toString().endsWith(".jar")).forEach(places::add);
        URL[] urls = new URL[places.size()];
        for (int at = 0; at < urls.length; at++) urls[at] = places.get(at).toUri().toURL();
        String classPath = places.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        Map<String, Boolean> compiles = new HashMap<>();
        Map<String, List<Example>> groups = EXAMPLES.stream().collect(
            Collectors.groupingBy(one -> one.file + ": " + one.call, LinkedHashMap::new, Collectors.toList()));
        int failed = 0;
        for (Map.Entry<String, List<Example>> group : groups.entrySet()) {
            String story = compiles.computeIfAbsent(group.getValue().get(0).file, file ->
                ToolProvider.getSystemJavaCompiler().run(null, SCREEN, SCREEN, "-encoding", "UTF-8",
                    "-d", classes.toString(), "-cp", classPath, "-sourcepath", ".", file) == 0
            ) ? null : "The file does not compile.";
            for (Example example : group.getValue()) {
                if (story == null) story = storyOf(example, classes, urls);
            }
            SCREEN.println(group.getKey() + (story == null ? " ... ok" : " ... FAILED\n  " + story));
            if (story != null) failed++;
        }
        SCREEN.println("\n" + (groups.size() - failed) + " passed, " + failed + " failed");
        return failed;
    }

    public static void main(String[] args) throws Exception {
        // A program that calls System.exit waits here, so that the other checks still run.
        Runtime.getRuntime().addShutdownHook(new Thread(new java.util.concurrent.Semaphore(0)::acquireUninterruptibly));
        int code = 2;
        try {
            Path classes = Files.createTempDirectory("self-check");
            code = checkAll(classes) == 0 ? 0 : 1;
            walk(classes).sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        } catch (Throwable thrown) {
            SCREEN.println("The self-check could not finish: " + thrown);
        }
        Runtime.getRuntime().halt(code);
    }
}
