import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "node:path";
import { findJdk, toolOf } from "../../../../lib/grading/runners/java/jdk.ts";
import { inFolder, Opened, program, testJava, textFile } from "./support.ts";

const says = (name: string, value: string): string => program(name, `System.out.print(${value});`);

/** A course's jar, made by the JDK's own tools. */
function makeJar(name: string, source: string): Promise<Uint8Array> {
  return inFolder(async (cwd) => {
    await Deno.writeTextFile(join(cwd, `${name}.java`), source);
    const run = (tool: "javac" | "jar", ...args: string[]): Promise<unknown> =>
      new Deno.Command(toolOf(findJdk().home, tool), { args, cwd }).output();
    await run("javac", "-J-XX:TieredStopAtLevel=1", "-d", "out", `${name}.java`);
    await run("jar", "cf", "course.jar", "-C", "out", ".");
    return await Deno.readFile(join(cwd, "course.jar"));
  });
}

testJava("compile copes with how students lay out their files", async (t) => {
  await t.step("any package, folder and file name, and main in any class", async () => {
    await using java = await Opened.of({
      "src/Nim (1).java": `package edu.lab7; ${says("Nim", "Helper.name()")}`,
      "elsewhere/helper.JAVA":
        `package edu.lab7; public class Helper { static String name() { return "helped"; } }`,
      "7 é.java":
        `class Work {} class Driver { public static void main(String a[]) { System.out.print("driven"); } }`,
      "User.java": `import edu.lab7.*; ${says("User", "new Helper() != null")}`,
      "module-info.java": "module lab7 {}",
    });
    assertEquals(await java.output("src/Nim (1).java"), "helped");
    assertEquals(await java.output("7 é.java"), "driven");
    assertEquals(await java.output("User.java"), "true");
    assertEquals(java.runner.outlines.map(({ isProgram }) => isProgram), [
      true,
      false,
      true,
      true,
      false,
    ]);
    assertEquals(java.outline("src/Nim (1).java").uses, ["elsewhere/helper.JAVA"]);
    assertEquals(java.outline("module-info.java").errors, []);
  });

  await t.step("the same class in separate programs", async () => {
    const twin = (n: number): string =>
      `${says("Main", "Player.N")} class Player { static int N = ${n}; }`;
    await using java = await Opened.of({ "Nim.java": twin(1), "Nim2.java": twin(2) });
    assertEquals([await java.output("Nim.java"), await java.output("Nim2.java")], ["1", "2"]);
    assertEquals(java.outline("Nim2.java").uses, []);
  });

  await t.step("every shape of loop and constructor still compiles, with ticks", async () => {
    await using java = await Opened.of({
      "Loops.java":
        `class Loops { final int k; Loops() { this(1); } Loops(int k) { super(); this.k = k; }
        enum E { A(1); E(int n) {} } record R(int n) { R { n++; } }
        static int sum(int n) { int s; int t; do s = 0; while (false); for (int i = 0; i < 2; i++);
          outer: for (;;) for (int x : new int[] {1, 2}) if (x > 1) break outer; else while (s < 3) s++;
          while (true) { t = s + new R(n).n(); return t; } }
        static void spin() { for (;;); } }`,
    });
    assertEquals(await java.value("sum", 4), 8);
    const [{ stop }] = await java.runner.call(java.ref("spin"), [[]], { seed: 1, cpuMs: 20 });
    assertEquals([stop.kind, "place" in stop && stop.place?.line], ["hung", 6]);
  });

  await t.step("a file that does not compile fails only what needs it", async () => {
    await using java = await Opened.of({
      "Good.java": says("Good", '"good"'),
      "Syntax.java": "class Syntax {\n static int one() { return 1 }\n}",
      "Typo.java": "class Typo {\n\n static int two() { while (true) return lefft; }\n}",
      "Flow.java": "class Flow { int three(int n) {\n if (n > 0) return 3;\n } }",
      "User.java": says("User", "Typo.two()"),
      "Empty.java": "",
    });
    const typo = { file: "Typo.java", line: 3, message: "cannot find symbol: variable lefft" };
    assertEquals(java.runner.outlines.map(({ errors }) => errors), [
      [],
      [{ file: "Syntax.java", line: 2, message: "';' expected" }],
      [typo],
      [{ file: "Flow.java", line: 3, message: "missing return statement" }],
      [typo],
      [],
    ]);
    assertEquals(java.outline("Syntax.java").functions, []);
    assertEquals(java.outline("Typo.java").functions.map(({ name }) => name), ["two"]);
    assertEquals(await java.output("Good.java"), "good");
  });

  await t.step("a library is missing, but a slip is an error", async () => {
    const missing = {
      In: "class A { int n = In.getInt(); }",
      TextIO: "class B { int n = TextIO.getlnInt(); }",
      "edu.princeton.cs.algs4.StdIn":
        "import edu.princeton.cs.algs4.StdIn; class C { int n = StdIn.readInt(); }",
      structure5: "import structure5.*; class D { Vector<Integer> v; }",
      TwoPlayerGame: "class E implements TwoPlayerGame { @Override public void play() {} }",
      EasyReader: "class F { EasyReader easyReader = new EasyReader(); }",
      "javafx.application.Application":
        "import javafx.application.Application; class G extends Application {}",
    };
    const slips = [
      "class H { Scanner in = new Scanner(System.in); }",
      "import java.utl.Scanner; class I {}",
      "import java.util.Scaner; class J {}",
      'class K { void f() { system.out.println(""); } }',
      'class L { void f() { Sytem.out.println(""); } }',
      "class M { Strng name; string other; Int n; }",
      "class Board {} class N { Baord board; }",
      "class O { java.util.Scanner input; int n = Input.nextInt(); }",
      "class P { int n = MAX_BEANS; int m = Helper(); }",
    ];
    const texts = [...Object.values(missing), ...slips];
    await using java = await Opened.of(
      Object.fromEntries(texts.map((text, i) => [`F${i}.java`, text])),
    );
    java.runner.outlines.forEach(({ errors, missing: found }, index) => {
      const name = Object.keys(missing)[index];
      assertEquals([found[0], errors.length > 0], [name, !name], texts[index]);
    });
  });

  await t.step(
    "the course's sources, from a package too, unless the student has a copy",
    async () => {
      const library = (name: string, n: number): string =>
        `public class ${name} { public static int n() { return ${n}; } }`;
      await using java = await Opened.of({
        "Nim.java": `package lab7; import course.*; ${says("Nim", "In.n() + Out.n() + Pile.n()")}`,
        "Out.java": library("Out", 20),
        "Old.java": says("Old", "Broken.n()"),
      }, {
        support: [
          textFile("In.java", library("In", 1)),
          textFile("Out.java", library("Out", 90)),
          textFile("course/Pile.java", `package course; ${library("Pile", 300)}`),
          textFile("Broken.java", "class Broken {"),
        ],
      });
      assertEquals(await java.output("Nim.java"), "321");
      assertEquals(java.outline("Old.java").missing, ["a copy of Broken.java that compiles"]);
    },
  );

  await t.step(
    "a jar, handed in or supplied, whose state, lots, exits and loops are the run's",
    async () => {
      const bytes = await makeJar(
        "Tools",
        `package course; public class Tools { static int uses;
      public static String draw() { return ++uses + " " + Math.random(); }
      public static void quit() { System.exit(5); }
      public static void reallyQuit() throws Exception { System.class.getMethod("exit", int.class).invoke(null, 6); }
      public static void spin() { while (true); }
      public static void nag() { while (true) try { System.in.read(); } catch (Throwable e) {} } }`,
      );
      const jar = [{ path: "lib/course.jar", bytes }, textFile("damaged.jar", "PK")];
      const mains = {
        Draws: "System.out.print(course.Tools.draw());",
        Quits: "course.Tools.quit();",
        Really: "course.Tools.reallyQuit();",
        Spins: "course.Tools.spin();",
        Nags: "course.Tools.nag();",
      };
      await using handedIn = await Opened.ofPrograms(mains, { files: jar });
      await using java = await Opened.ofPrograms(mains, { support: jar });
      const drawn = await handedIn.output("Draws.java");
      assertMatch(drawn, /^1 0\./);
      assertEquals((await java.start("Quits.java")).stop, { kind: "exited", code: 5 });
      assertEquals((await java.start("Really.java")).stop, { kind: "exited", code: 6 });
      const { stop } = await java.start("Spins.java", { seed: 1, cpuMs: 20 });
      assertEquals([stop.kind, "place" in stop && stop.place], ["hung", {
        file: "Spins.java",
        line: 2,
      }]);
      assertEquals((await java.start("Nags.java")).stop.kind, "waiting");
      assertEquals([await java.output("Draws.java"), await java.output("Draws.java")], [
        drawn,
        drawn,
      ]);
    },
  );

  await t.step("what only a newer JDK has is never the student's error", async () => {
    const inMain = (name: string, code: string): string =>
      `import java.util.*;\nclass ${name} { record P(int x) {} enum E { A }\n` +
      `public static void main(String[] a) { Object o = a;\n${code}\n} }`;
    const newer: Record<string, [since: number, code: string]> = {
      Bare: [25, 'record P(int x) {}\nvoid main() { System.out.print("}"); }'],
      Module: [25, "import module java.base;\nclass Module { void main() {} }"],
      Io: [25, 'class Io { void main() { IO.println("a"); } }'],
      Record: [21, inMain("Record", "if (o instanceof P(int x)) o = x;")],
      Switch: [21, inMain("Switch", "switch (o) { case String s -> {} default -> {} }")],
      Guard: [21, inMain("Guard", "switch (o) { case P p when p.x() > 0 -> {} default -> {} }")],
      Blank: [22, inMain("Blank", "try { o = 1; } catch (Exception _) {}")],
      First: [21, inMain("First", "List<String> all = List.of(); all.getFirst();")],
      Clamp: [21, inMain("Clamp", "Math.clamp(1, 2, 3);")],
      Dotted: [21, inMain("Dotted", "switch (E.A) { case E.A -> {} }")],
    };
    const faulty = {
      Brace: "class Brace { void f() {} } void main() {} }",
      Length: inMain("Length", "new ArrayList<String>().length();"),
      Own: inMain("Own", "new P(1).getFirst();"),
    };
    await using java = await Opened.of(Object.fromEntries([
      ...Object.entries(newer).map(([name, [, code]]) => [`${name}.java`, code]),
      ...Object.entries(faulty).map(([name, code]) => [`${name}.java`, code]),
    ]));
    for (const [name, [since]] of Object.entries(newer)) {
      const { errors, missing, doubt } = java.outline(`${name}.java`);
      assertEquals([errors, missing], [[], []], name);
      if (findJdk().version >= since) assertEquals(doubt, undefined);
      else assertMatch(doubt!, new RegExp(`needs JDK ${since}`));
    }
    for (const name of Object.keys(faulty)) {
      assertEquals(java.outline(`${name}.java`).errors.length > 0, true, name);
    }
  });

  await t.step("code nested past all reason is an error, and the compiler goes on", async () => {
    const deep = `class Deep { int n = ${"(".repeat(200_000)}1${")".repeat(200_000)}; }`;
    await using refused = await Opened.of({ "Deep.java": deep });
    assertMatch(refused.outline("Deep.java").errors[0].message, /too much memory|gave up/);
    await using java = await Opened.of({ "A.java": says("A", "1") });
    assertEquals(await java.output("A.java"), "1");
  });
});

const SAMPLE = `import java.util.*; // first
/* second
 */
public class Game extends Base implements Comparable<Game>, java.io.Serializable {
  int open, other;
  private static String url = "http://not/* a comment */" + make('"');
  @Override
  public int compareTo(Game rival) {
    for (int i = 0; i < 3; i++)
      if (i > 1) {
        open++;
      } else if (i > 0) other++;
      else
        return turn(new Scanner(""),
          i);
    switch (open) {
      case 1:
        break;
    }
    try {
      List.of(1).forEach(each -> {
        Optional.of(each).map(String::valueOf);
      });
    }
    catch (Exception e) {
      int local = 0;
    }
    return 0;
  }
  int turn(Scanner in, int left) { return left; }
  static String make(char c) { return ""; }
}
class Base {}
interface Rules { int MOST = 3; boolean isOver(int a, int b); }
enum Side { LEFT }
`;

testJava("compile outlines a file", async () => {
  await using java = await Opened.of({ "Game.java": SAMPLE });
  const outline = java.outline("Game.java");
  assertEquals([outline.errors, outline.isProgram, outline.topLevelCalls], [[], false, ["make"]]);
  assertEquals(outline.comments, [{ line: 1, text: " first" }, { line: 2, text: " second\n " }]);
  assertEquals(outline.functions.slice(0, 2), [{
    name: "compareTo",
    owner: "Game",
    line: 8,
    endLine: 29,
    parameters: [{ name: "rival", optional: false }],
    returns: "int",
    calls: ["turn", "Scanner", "forEach", "of", "map", "valueOf"],
  }, {
    name: "turn",
    owner: "Game",
    line: 30,
    endLine: 30,
    parameters: [{ name: "in", optional: true }, { name: "left", optional: false, type: "int" }],
    returns: "int",
    calls: [],
  }]);
  const [game, , rules, side] = outline.types;
  assertEquals(game.supertypes, ["Base", "Comparable", "Serializable"]);
  assertEquals(game.fields.map(Object.values), [["open", 5, false], ["other", 5, false], [
    "url",
    6,
    true,
  ]]);
  assertEquals([rules.kind, rules.methods], ["interface", [{
    name: "isOver",
    parameters: 2,
    line: 34,
  }]]);
  assert([...rules.fields, ...side.fields].every(({ statesVisibility }) => statesVisibility));
  assertEquals(
    outline.names.filter(({ line }) => line >= 6 && line < 30).map(({ name, role }) =>
      `${name} ${role}`
    ),
    [
      "url field",
      "compareTo function",
      "rival parameter",
      "i loop-index",
      "each lambda",
      "e caught",
      "local variable",
    ],
  );
  assertEquals(
    outline.statements.map(({ line, parentLine, label }) =>
      `${line}<${parentLine}${label ? ":" : ""}`
    ).join(" "),
    "4<null 5<4 6<4 7<4 9<7 10<9 11<10 14<13 16<7 17<16: 18<17 20<7 21<20 22<21 26<25 28<7 30<4 31<4 " +
      "33<null 34<null 35<null",
  );
});
