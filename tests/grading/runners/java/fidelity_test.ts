import { assert, assertEquals, assertMatch } from "@std/assert";
import { likelyCause } from "../../../../lib/grading/checks/causes.ts";
import { closeJavaTools } from "../../../../lib/grading/runners/java/runner.ts";
import { testWithJava } from "../../../support/needs.ts";
import { Opened, OPTIONS, program, textFile } from "./support.ts";

const PAUSES = [
  "for (int i = 0; i < 2_000_000_000; i++);",
  "long n = 0; while (n < 30_000_000_000L) n++;",
  "for (long i = 0; i < 9e9; i++) sink += i;",
  "int n = 3; while (n > 0) { System.out.print(n--); for (int i = 0; i < 2e9; i++); }",
  "int n = 3; if (n > 0) { for (long i = 0; i < 9e9; i++); } else n++; switch (n) { case 1: n++; }",
  "int n = 2_000_000_000; while (n-- > 0) {}",
  "double sum = 0; for (int i = 0; i < 1e9; i += 2) sum += Math.sqrt(i);",
  "for (int i = 0; i < 999999; i++) for (int j = 999999; j >= 0; j--) { int k = i * j; } " +
  "int other = 1; System.out.print(other);",
  "long end = System.nanoTime() + 5_000_000_000L; while (System.nanoTime() < end);",
  "var end = java.time.LocalDateTime.now().plusSeconds(5); " +
  "while (java.time.LocalDateTime.now().isBefore(end));",
];
const NOT_PAUSES = [
  "long n = 0; while (n < 30_000_000_000L) n++; System.out.print(n);",
  "long n = 0; int k = 7; while (n < 3e10) n++; switch (k) { case 1: break; case 7: k += n; }",
  "for (long i = 0; i < 9e9; i++) sink += i; System.out.print(sink);",
  "for (long i = 0; i < 9e9; i++) shared += i; new Object() { long seen = shared; };",
  "for (long i = 0; i < 10; i--);",
  "for (int i = 0; i < 10; i++) i = 0;",
  "for (long i = 0, n = 5; i < n; i++) n++;",
  "for (int i = 0; i < 10; i++) for (int j = 0; j < 10; i++);",
];

const LOTS = [
  "new SplittableRandom().split().nextLong()",
  "java.util.concurrent.ThreadLocalRandom.current().nextLong(1, 1L << 60)",
  "java.security.SecureRandom.getInstanceStrong().nextLong()",
  "new java.security.SecureRandom().nextLong()",
  "UUID.randomUUID()",
  "java.time.LocalTime.now()",
  "Calendar.getInstance().getTimeInMillis()",
  "java.time.Clock.systemUTC().millis()",
];

const ASK = 'Scanner in = new Scanner(System.in); System.out.print("Beans? "); in.nextInt();\n';
const MAINS = {
  ...Object.fromEntries([...PAUSES, ...NOT_PAUSES].map((code, index) => [`Loop${index}`, code])),
  Lots: LOTS.map((code) => `System.out.println(${code});`).join(""),
  Spinner: `var done = new java.util.concurrent.atomic.AtomicBoolean();
    Thread dots = new Thread(() -> { try { while (!done.get()) { System.out.print("."); Thread.sleep(300); } }
      catch (InterruptedException e) {} });
    dots.start(); Thread.sleep(1000); done.set(true); dots.join(); System.out.print("!");`,
  Swallows:
    `${ASK} System.out.print("Name? "); String name = in.nextLine(); System.out.print("Hi");`,
  Parses: `${ASK} Integer.parseInt(in.nextLine());`,
  Flushes: `${ASK} System.out.print("Name? "); in.nextLine();\n String name = in.nextLine();`,
  Closes: `${ASK} in.close();\n new Scanner(System.in).nextInt();`,
};

testWithJava("Java runner: code runs as it would under plain java", async (t) => {
  const beside = `System.out.print(new Scanner(new File("rules.txt")).nextLine()
    + new Scanner(Beside.class.getResourceAsStream("/rules.txt")).nextLine() + System.getenv("USER"));`;
  await using _ = { [Symbol.asyncDispose]: closeJavaTools };
  await using java = await Opened.of({
    ...Object.fromEntries(
      Object.entries(MAINS).map((
        [name, main],
      ) => [`${name}.java`, program(name, main, "static volatile long sink, shared;")]),
    ),
    "nim/Beside.java": program("Beside", beside),
    "Loads.java": program(
      "Loads",
      "",
      `static int typed = new Scanner(System.in).nextInt(); static int twice(int n) { return 2 * n; }
      static int pick() { return (int) (3 * new Random(System.currentTimeMillis()).nextDouble()); }`,
    ),
  }, { files: [textFile("nim/rules.txt", "Take one. ")] });
  const { runner } = java;
  const run = async (name: string, answers: string[] = [], seed = 1, on = runner) => {
    const target = { kind: "program" as const, file: `${name}.java` };
    const [steps] = await on.replay(target, [{ seed, answers }], OPTIONS.cpuMs);
    return { seed, answers, steps };
  };

  await t.step("a loop that only passes the time is skipped, and no other", async () => {
    for (const [index, code] of [...PAUSES, ...NOT_PAUSES].entries()) {
      const { stop } = await java.start(`Loop${index}.java`, { seed: 1, cpuMs: 5 });
      assertEquals(stop.kind, PAUSES.includes(code) ? "exited" : "hung", code);
    }
  });

  await t.step("every source of chance follows the seed, on either runtime", async () => {
    const plain = await runner.openPlain!();
    const [one, two] = [await run("Lots"), await run("Lots", [], 2)];
    assertEquals(await run("Lots", [], 1, plain).finally(() => plain.close()), one);
    const [ones, twos] = [one, two].map(({ steps }) => steps[0].output.split("\n"));
    LOTS.forEach((code, index) => assert(ones[index] !== twos[index], code));
  });

  await t.step("it has an environment, and the files beside it", async () => {
    assertEquals(await java.output("nim/Beside.java"), "Take one. Take one. student");
  });

  await t.step("threads wake in order", async () => {
    assertEquals(await java.output("Spinner.java"), "....!");
  });

  await t.step("a method is called though its class reads input, and the clock moves", async () => {
    const [{ stop }] = await runner.call(java.ref("twice"), [[4]], OPTIONS);
    assertEquals(stop, { kind: "returned", value: 8 });
    const picks = await runner.call(java.ref("pick"), Array(40).fill([]), OPTIONS);
    assertEquals(
      new Set(picks.map(({ stop }) => "value" in stop && stop.value)),
      new Set([0, 1, 2]),
    );
  });

  await t.step("a hidden cause is named, where there is one", async () => {
    const cause = async (name: string) => likelyCause(runner, await run(name, ["7", "Ada"]));
    assertMatch(
      `${await cause("Swallows")}`,
      /nextLine\(\) \(Swallows.java, line 3\) did not wait/,
    );
    assertMatch(`${await cause("Parses")}`, /nextLine\(\) \(Parses.java, line 3\) did not wait/);
    assertMatch(`${await cause("Closes")}`, /had been closed \(Closes.java, line 3\)/);
    assertEquals(await cause("Flushes"), undefined);
  });
});
