import { assert, assertEquals, assertMatch } from "@std/assert";
import { childrenOf, threadsOf } from "../../../support/proc.ts";
import { FLOOD_KEPT_CHARS } from "../../../../lib/grading/runners/limits.ts";
import { closeJavaTools } from "../../../../lib/grading/runners/java/runner.ts";
import { inFolder, Opened, program, testJava, withEnv } from "./support.ts";

const UNSAFE =
  `var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe"); field.setAccessible(true);
  var unsafe = (sun.misc.Unsafe) field.get(null);`;

/** The statements of a `main`, what its stop and output must match, and the time that it is given. */
const FAULTS: Record<string, [string, RegExp, number?]> = {
  Loop: ["while (true) {}", /^hung .*endless loop.*"line":2/],
  Catching: ["while (true) try { while (true); } catch (Throwable e) {}", /^hung .*endless loop/],
  Sleep: ["Thread.sleep(Long.MAX_VALUE);", /^hung .*slept.*"line":2/],
  Naps: ["while (true) Thread.sleep(500);", /^hung .*slept/],
  Wait: ["synchronized (args) { args.wait(); }", /^hung .*waited/],
  Flood: ['while (true) System.out.println("again and again");', /^flooded .*output.*again/, 5000],
  Heap: [
    "var all = new ArrayList<long[]>(); while (true) all.add(new long[9999]);",
    /^out-of-memory /,
    5000,
  ],
  Crumbs: ["Object[] l = null; while (true) l = new Object[] {l};", /^out-of-memory /, 5000],
  Huge: ["long[] all = new long[2_000_000_000];", /^out-of-memory .*"line":2/],
  Direct: [
    "var all = new ArrayList<>(); while (true) all.add(java.nio.ByteBuffer.allocateDirect(1 << 20));",
    /^out-of-memory /,
    5000,
  ],
  Native: [
    `${UNSAFE} while (true) unsafe.setMemory(unsafe.allocateMemory(1 << 20), 1 << 20, (byte) 1);`,
    /^out-of-memory /,
    20_000,
  ],
  Recursion: ["main(null);", /^crashed .*recursion.*"line":2/, 5000],
  Spinner: ["new Thread(() -> { while (true); }).start();", /^hung .*endless loop/],
  Swarm: [
    "while (true) new Thread(() -> java.util.concurrent.locks.LockSupport.park()).start();",
    /^out-of-memory .*threads/,
    5000,
  ],
  Ticker: [
    'new Timer().schedule(new TimerTask() { public void run() { System.out.print("tick"); } }, 0, 5);',
    /^hung /,
  ],
  Pool: [
    "java.util.concurrent.Executors.newScheduledThreadPool(1).scheduleAtFixedRate(" +
    '() -> System.out.print("tick"), 0, 1, java.util.concurrent.TimeUnit.MILLISECONDS); System.exit(0);',
    /^exited /,
    5000,
  ],
  Daemon: [
    "Thread t = new Thread(() -> { while (true) Thread.yield(); }); t.setDaemon(true); t.start();",
    /^exited /,
    5000,
  ],
  ThreadCrash: [
    "new Thread(() -> { int[] a = {}; a[1]++; }).start();",
    /^crashed .*ArrayIndex/,
    5000,
  ],
  Descriptor: [
    'new PrintStream(new FileOutputStream(FileDescriptor.out), true).print("{}\\n");',
    /^exited .*\{\}\n$/,
    5000,
  ],
  Channel: [
    'FileOutputStream.class.getConstructor(FileDescriptor.class).newInstance(FileDescriptor.out).write("{}\\n".getBytes());',
    /^wrecked .*channel/,
    5000,
  ],
  BuiltIns: [
    "System.out.close(); System.setOut(null); System.setErr(null); System.setIn(null);" +
    ' Locale.setDefault(Locale.GERMANY); System.setProperty("mark", "set"); Thread.currentThread().interrupt();',
    /^exited /,
    5000,
  ],
  Spawner: ['new ProcessBuilder("sleep", "60").start();', /^unsupported .*another program/, 5000],
};

const HEALTHY = program(
  "Healthy",
  'Thread.sleep(1); System.out.printf("%.1f %s", new Scanner(System.in).nextDouble(), System.getProperty("mark"));',
  `static boolean isEven(int n) { for (int i = 0; i < 5; i++) n += 2; return n % 2 == 0; }
  static void search(int n) {
    while (n > 0) isEven(n);
  }
  static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
  static int down(int n) { return down(n - 1) + 1; }
  static String cold() { return String.format("%,d %tY", 1000, 0L) + java.util.stream.Stream.of(1).map(n -> n).toList(); }`,
);

const children = (): number[] => threadsOf(Deno.pid).flatMap(childrenOf);

testJava("openJavaRunner stops a faulty program, and the next run is none the worse", async (t) => {
  const before = children();
  const files = Object.entries(FAULTS).map((
    [name, [main]],
  ) => [`${name}.java`, program(name, main)]);
  const java = await Opened.of({ "Healthy.java": HEALTHY, ...Object.fromEntries(files) });
  const brief = { seed: 1, cpuMs: 20 };

  await t.step("a cold JVM's loading of classes is no hang", async () => {
    const [{ stop }] = await java.runner.call(java.ref("cold"), [[]], brief);
    assertEquals(stop, { kind: "returned", value: "1,000 1970[1]" });
  });

  for (const [name, [, expected, cpuMs = 50]] of Object.entries(FAULTS)) {
    await t.step(name, async () => {
      const { stop, output } = await java.start(`${name}.java`, { seed: 1, cpuMs });
      assertMatch(`${stop.kind} ${JSON.stringify(stop)} ${output}`, expected);
      assert(output.length <= FLOOD_KEPT_CHARS);
      assertEquals(await java.output("Healthy.java", "1.5"), "1.5 null");
    });
  }

  await t.step("a hang names the endless loop, not one inside it, and ends the batch", async () => {
    const steps = await java.runner.call(java.ref("search"), [[0], [1], [0]], brief);
    assertEquals(steps.map(({ stop }) => [stop.kind, "place" in stop && stop.place?.line]), [
      ["returned", false],
      ["hung", 5],
    ]);
    assertEquals((await java.runner.call(java.ref("fib"), [[90]], brief))[0].stop.kind, "hung");
  });

  await t.step("a batch of overflows is cut short", async () => {
    const steps = await java.runner.call(java.ref("down"), Array(5000).fill([1]), {
      seed: 1,
      cpuMs: 5000,
    });
    assertEquals([steps[0].stop.kind, steps.at(-1)!.stop.kind], ["crashed", "hung"]);
    assert(steps.length < 10);
  });

  await t.step("no process is left", async () => {
    await java.start("Healthy.java");
    await java.runner.close();
    await closeJavaTools();
    assertEquals(children().filter((pid) => !before.includes(pid)), []);
  });
});

testJava("openJavaRunner, unsandboxed, leaves no temporary file", () =>
  inFolder(async (TMPDIR) => {
    await withEnv({ TMPDIR }, async () => {
      await using java = await Opened.ofPrograms({
        Litter:
          'new File("a").mkdir(); new File("a/b").createNewFile(); File.createTempFile("abc", ""); for (;;);',
      }, { unsandboxed: true });
      assertEquals((await java.start("Litter.java", { seed: 1, cpuMs: 200 })).stop.kind, "hung");
      const [scratch] = Deno.readDirSync(TMPDIR);
      assertEquals([...Deno.readDirSync(`${TMPDIR}/${scratch.name}`)].length, 2);
    });
    assertEquals([...Deno.readDirSync(TMPDIR)], []);
  }));
