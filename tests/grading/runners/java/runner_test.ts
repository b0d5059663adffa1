import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import type { Step } from "../../../../lib/grading/runners/runner.ts";
import { Opened, OPTIONS, program, testJava, textFile } from "./support.ts";

const ENDED = { kind: "exited", code: 0 } as const;
const WAITING = { kind: "waiting" } as const;
const ask = (read: string): string =>
  `System.out.print("a? "); String a = ${read}; System.err.print("b? "); String b = ${read};` +
  ` System.out.println(a + "|" + b);`;

const READERS = {
  OneScanner: `Scanner in = new Scanner(System.in); ${ask("in.nextLine()")}`,
  NewScanners: ask("new Scanner(System.in).next()"),
  Buffered: ask("new BufferedReader(new InputStreamReader(System.in)).readLine()"),
  OnConsole: `Console console = System.console(); ${ask("console.readLine()")}`,
  OnDescriptor: ask("new Scanner(new FileInputStream(FileDescriptor.in)).nextLine()"),
  Polling: `BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    java.util.concurrent.Callable<String> read = () -> { while (!in.ready()); return in.readLine(); };
    ${ask("read.call()")}`,
  InThread: `new Thread(() -> { ${ask("new Scanner(System.in).next()")} }).start();`,
};

const DRAWS = {
  MathRandom: "Math.random()",
  NewRandom: "new Random().nextDouble()",
  Subclass: "new Random() {}.nextDouble()",
  Reference: "((java.util.function.Supplier<Random>) Random::new).get().nextDouble()",
  Local: "java.util.concurrent.ThreadLocalRandom.current().nextDouble(0, 1)",
  Secure: "new java.security.SecureRandom().nextDouble()",
  Millis: "new Random(System.currentTimeMillis()).nextDouble()",
  Nanos: "new Random(System.nanoTime()).nextDouble()",
  Dated: "new Random(new Date().getTime()).nextDouble()",
  Shuffled: "switch (0) { default -> { List<Double> l = Arrays.asList(.2, .7); " +
    "Collections.shuffle(l); yield l.get(0); } }",
};

testJava("openJavaRunner runs programs", async (t) => {
  const draws = Object.entries(DRAWS).map(([name, draw]) => [name, `System.out.print(${draw});`]);
  await using java = await Opened.ofPrograms({
    ...READERS,
    ...Object.fromEntries(draws),
    Fixed: "System.out.print(new Random(42).nextInt());",
    Counter:
      `class C { static int runs; } System.out.print(++C.runs + " " + new File("f").createNewFile());`,
    Exits: `try { System.exit(3); } catch (Throwable e) { System.out.print("caught"); }
      finally { System.out.print("finally"); }`,
    Halts:
      "switch (args.length) { case 1: case 2: case 3: break; default: } new Scanner(System.in).next();" +
      " Runtime.getRuntime().halt(4);",
    Sleeps: `long t = System.currentTimeMillis(); Thread.sleep(60_000);
      java.util.concurrent.TimeUnit.MINUTES.sleep(2); System.out.print((System.currentTimeMillis() - t) / 1000);`,
    Closes: "new Scanner(System.in).close(); new Scanner(System.in).next();",
    Crashes: `Integer.parseInt("abc");`,
    Clears:
      `new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor(); System.out.print("ok");`,
    Data: `System.out.print(new Scanner(new File("data/words.txt")).next());`,
    Window: `new javax.swing.JFrame("Nim");`,
    Dialog: `javax.swing.JOptionPane.showInputDialog("Beans?");`,
    Indexes: "System.out.print(args[0]);",
    Usage: `if (args.length != 1) { System.out.println("usage"); System.exit(1); }`,
    Optional: `int n = args.length > 0 ? 1 : 2; new Scanner(System.in).next();`,
  }, { files: [textFile("data/words.txt", "hello")] });
  const { runner } = java;

  for (const name of Object.keys(READERS)) {
    await t.step(`takes one line for each wait: ${name}`, async () => {
      const steps = [
        await java.start(`${name}.java`),
        await runner.answer("Zoë", 2000),
        await runner.answer('"豆\\😀"', 2000),
      ];
      assertEquals(steps, [
        { output: "a? ", stop: WAITING },
        { output: "b? ", stop: WAITING },
        { output: 'Zoë|"豆\\😀"\n', stop: ENDED },
      ]);
    });
  }

  await t.step("replays scripts, whether they run out or are left over", async () => {
    const scripts = [[], ["x"], ["x", "y", "z"]].map((answers) => ({ seed: 1, answers }));
    await java.start("InThread.java");
    const runs = await runner.replay({ kind: "program", file: "OneScanner.java" }, scripts, 2000);
    assertEquals(runs.map((steps) => steps.map(({ output }) => output)), [
      ["a? "],
      ["a? ", "b? "],
      ["a? ", "b? ", "x|y\n"],
    ]);
  });

  for (const name of Object.keys(DRAWS)) {
    await t.step(`follows the seed, and spreads neighbouring seeds: ${name}`, async () => {
      const scripts = Array.from({ length: 60 }, (_, index) => ({ seed: index % 30, answers: [] }));
      const runs = await runner.replay({ kind: "program", file: `${name}.java` }, scripts, 2000);
      const drawn = runs.map(([{ output }]) => Number(output));
      assertEquals(drawn.slice(0, 30), drawn.slice(30));
      const low = drawn.slice(30).filter((value) => value < 0.5).length;
      assert(low >= 5 && low <= 25, `${low} of 30 were low: ${JSON.stringify(runs[0])}`);
    });
  }

  await t.step("keeps a seed that the student chose", async () => {
    assertEquals(await java.output("Fixed.java"), "-1170105035");
  });

  await t.step("starts each run from fresh fields and a fresh folder", async () => {
    assertEquals(await java.output("Counter.java"), "1 true");
    assertEquals(await java.output("Counter.java"), "1 true");
    assertEquals(await java.output("Data.java"), "hello");
  });

  await t.step("ends at an exit, which nothing can catch", async () => {
    assertEquals(await java.start("Exits.java"), { output: "", stop: { kind: "exited", code: 3 } });
    await java.start("Halts.java");
    assertEquals((await runner.answer("x", 2000)).stop, { kind: "exited", code: 4 });
  });

  await t.step("sleeps in simulated time", async () => {
    assertEquals(await java.output("Sleeps.java"), "180");
  });

  await t.step("shows a crash with the student's own line", async () => {
    assertEquals((await java.start("Crashes.java")).stop, {
      kind: "crashed",
      message: 'NumberFormatException: For input string: "abc"',
      place: { file: "Crashes.java", line: 2 },
    });
    assertMatch(JSON.stringify(await java.start("Closes.java")), /NoSuchElementException/);
  });

  await t.step("lets a program clear the screen", async () => {
    assertEquals(await java.output("Clears.java"), "\x1b[H\x1b[2Jok");
  });

  await t.step("does not support a window or a needed argument", async () => {
    const needs = { Window: /window/, Dialog: /window/, Indexes: /argument/, Usage: /argument/ };
    for (const [name, need] of Object.entries(needs)) {
      const { stop } = await java.start(`${name}.java`);
      assert(stop.kind === "unsupported", JSON.stringify(stop));
      assertMatch(stop.message, need);
    }
    await java.start("Optional.java");
    assertEquals((await runner.answer("x", 2000)).stop, ENDED);
  });
});

testJava("openJavaRunner calls methods", async (t) => {
  await using java = await Opened.of({
    "Types.java": program(
      "Types",
      "in = new Scanner(System.in); dice = new Random();",
      `static Scanner in; static Random dice; static int count;
      private static long twice(long n) { return 2 * n; }
      static double half(double x) { return x / 2; }
      static float third(float x) { return x / 10; }
      static Integer boxed(Integer n) { return n + 1; }
      static char next(char c) { return (char) (c + 1); }
      static String text(String s, boolean b) { return s + b; }
      static void nothing(int n) { System.out.print(n); }
      static int[] array() { return new int[] {1, 2}; }
      static double infinite() { return 1 / 0.0; }
      static int tally(int n) { return 10 / n + count++; }
      static int asks() { return in.nextInt() + dice.nextInt(1); }
      static int passed(Scanner keys, int n, Random random) { return keys.nextInt() + n + random.nextInt(1); }
      static int quits(int n) { if (n == 2) System.exit(0); return n; }
      static int over(int n) { return 1; }
      static int over(String s) { return 2; }
      static class Nested { int inner(int n) { return -n; } }`,
    ),
    "Plays.java": `class Plays {
      private int most = 3; private java.util.Scanner in;
      Plays() { System.out.print("Welcome"); while (true) new java.util.Scanner(System.in).next(); }
      private int limit(int left) { return Math.min(most, left); }
      int pick() { return in.nextInt(); } }`,
    "Needs.java": `class Needs { int base = 5; final String name;
      Needs(String name, int[] piles) { this.name = name + piles.length; }
      int plus(int n) { return base + n; } }`,
    "Early.java":
      `class Early { int n = new java.util.Scanner(System.in).nextInt(); int same(int k) { return k; } }`,
  });
  const { runner } = java;
  const converse = async (name: string, args: number[], line: string): Promise<Step> => {
    const first = await runner.start({ kind: "function", function: java.ref(name), args }, OPTIONS);
    assertEquals(first, { output: "", stop: WAITING });
    return await runner.answer(line, 2000);
  };

  await t.step("converts arguments and results", async () => {
    assertEquals(await java.value("twice", 2 ** 40), 2 ** 41);
    assertEquals(await java.value("half", 5), 2.5);
    assertEquals(await java.value("half", -1e-7), -5e-8);
    assertEquals(await java.value("third", 1), 0.1);
    assertEquals(await java.value("boxed", -5), -4);
    assertEquals(await java.value("next", "a"), "b");
    assertEquals(await java.value("text", "*", true), "*true");
    assertEquals(await java.value("nothing", 1), null);
    assertEquals(await java.value("array"), [1, 2]);
    assertEquals(await java.value("infinite"), { shown: "Infinity" });
  });

  await t.step("never bends an argument that does not fit", async () => {
    for (const misfit of [2.5, 2 ** 31, "x"]) {
      assertMatch(JSON.stringify(await java.value("boxed", misfit)), /unsupported.*Integer/);
    }
  });

  await t.step("picks the overload on the given line", async () => {
    const ref = java.ref("over");
    const [{ stop }] = await runner.call({ ...ref, line: ref.line + 1 }, [[7]], OPTIONS);
    assertEquals([await java.value("over", 7), stop], [1, { kind: "returned", value: 2 }]);
  });

  await t.step(
    "shares state in a batch, goes on after a crash, and ends at an exit or a wait",
    async () => {
      const stops = async (name: string, calls: number[][]): Promise<unknown[]> =>
        (await runner.call(java.ref(name), calls, OPTIONS))
          .map(({ stop }) => stop.kind === "returned" ? stop.value : stop.kind);
      assertEquals(await stops("tally", [[10], [0], [10]]), [1, "crashed", 2]);
      assertEquals(await stops("tally", [[10]]), [1]);
      assertEquals(await stops("quits", [[1], [2], [3]]), [1, "exited"]);
      assertEquals(await stops("asks", [[], []]), ["waiting"]);
    },
  );

  await t.step("supplies a Scanner and a Random that main would have made", async () => {
    assertEquals((await converse("asks", [], "6")).stop, { kind: "returned", value: 6 });
    assertEquals((await converse("passed", [1], "6")).stop, { kind: "returned", value: 7 });
    assertEquals((await converse("pick", [], "6")).stop, { kind: "returned", value: 6 });
  });

  await t.step("makes an object, whatever its constructor does or needs", async () => {
    assertEquals(await runner.call(java.ref("limit"), [[9]], OPTIONS), [
      { output: "", stop: { kind: "returned", value: 3 } },
    ]);
    assertEquals(await java.value("plus", 1), 6);
    assertEquals(await java.value("same", 4), 4);
    assertEquals(await java.value("inner", 4), -4);
  });
});

testJava("openJavaRunner leaves alone the student's own Random, Math and exit", async () => {
  await using java = await Opened.of({
    "Own.java": `import static java.lang.Math.*;
      class Random { int nextInt() { return 7; } }
      class Own { static void exit(int n) { System.out.print("bye "); }
        public static void main(String... args) {
          exit(0); System.out.print(new Random().nextInt() + " " + random()); } }`,
  });
  const output = await java.output("Own.java");
  assertMatch(output, /^bye 7 0\.\d+$/);
  assertEquals(await java.output("Own.java"), output);
  assertNotEquals((await java.start("Own.java", { ...OPTIONS, seed: 2 })).output, output);
});
