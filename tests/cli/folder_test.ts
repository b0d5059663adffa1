import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { cpSync, readdirSync } from "node:fs";
import type { Report } from "../../lib/grading/core/report.ts";
import { builtIn } from "../support/assignments.ts";
import { sample } from "../support/class.ts";
import { labs, ownCache } from "../support/labs.ts";
import { findProgram, testWithJava, testWithPermissions } from "../support/needs.ts";
import { type Scratch, scratch } from "../support/scratch.ts";
import { IN_JAVA, IN_TYPESCRIPT, under, WEEK } from "../support/week.ts";

/** Every input of the hidden check starts so. */
const SECRET = /-777\d/;
const RIGHT = { "Lists.ts": IN_TYPESCRIPT["Lists.ts"] };
const FROM_ZERO = { "Lists.ts": RIGHT["Lists.ts"].replace("values[0]", "0") };

const LISTS = `${WEEK.slice(0, WEEK.indexOf("  leap:"))}    style: { indentation: 20 }
  why:
    points: 5
    question: Why not start from 0?
    answer: Every value may be below it.
`;

function course(files: Record<string, string> = {}): Scratch {
  return scratch({ "week3/assignment.yaml": LISTS, ...under("week3/solution", RIGHT), ...files });
}

/** Runs `labs` in the course's folder, with a cache of its own. */
function run(root: Scratch, args: string, input?: string): ReturnType<typeof labs> {
  const env = ownCache(root.path("cache"));
  return labs(args.split(" "), { cwd: root.path(), env, input });
}

const keptAnswers = (root: Scratch): string[] =>
  readdirSync(root.path("cache/cs1-labs/assignments")).filter((name) =>
    /^answers.*json$/.test(name)
  );

testWithPermissions("a folder is listed, checked, graded and reviewed", async (t) => {
  using root = course({
    ...under("class/ada", { ...RIGHT, "answers.txt": "They might all be negative." }),
    ...under("class/bob", FROM_ZERO),
  });

  await t.step("list gives each check its share, without running the solution", async () => {
    const { out } = await run(root, "list week3");
    assertMatch(out, /largest\/negatives +4\.00 .*\(hidden\)\n +largest\/indentation +2\.00/);
    assertEquals(keptAnswers(root), []);
  });

  await t.step("grade keeps a hidden input off the student's page only", async () => {
    assertEquals((await run(root, "grade week3 class --out week3/out")).code, 0);
    const page = root.read("week3/out/feedback/bob.html");
    assertMatch(page, /Week 3: loops and arrays[^]*Do not start from 0/);
    assertEquals(page.match(SECRET), null);
    assertMatch(root.read("week3/out/reports/bob.json"), SECRET);
    assertMatch(root.read("week3/out/grades.csv"), /ada,ada,10,0,10,15,5[^]*bob,bob,6,0,6,15,5/);
  });

  await t.step("check shows a hidden input only when asked", async () => {
    const { code, out } = await run(root, "check week3/ class/bob");
    assertEquals([code, out.match(SECRET)], [1, null]);
    assertStringIncludes(out, "Do not start from 0.");
    assertMatch((await run(root, "check week3 class/bob --show-hidden")).out, SECRET);
    assertEquals(keptAnswers(root).length, 1);
  });

  await t.step("only an edit of the assignment grades everyone again", async () => {
    const again = async (): Promise<string> =>
      (await run(root, "grade week3 class --out week3/out")).out;
    assertStringIncludes(await again(), "0 graded now");
    root.write(under("week3/solution", FROM_ZERO));
    assertStringIncludes(await again(), "2 graded now");
    assertMatch(root.read("week3/out/grades.csv"), /bob,bob,10,/);
  });

  await t.step("review has the model answer, with the assignment gone", async () => {
    Deno.renameSync(root.path("week3/out"), root.path("out"));
    Deno.removeSync(root.path("week3"), { recursive: true });
    const { out } = await run(root, "review out", "5 Yes.\nq\n");
    assertMatch(
      out,
      /Why not start from 0\?[^]*Every value may be below it[^]*might all be negative/,
    );
    assertMatch(root.read("out/feedback/ada.html"), /Week 3: loops and arrays[^]*Yes\./);
  });
});

testWithPermissions("a bad folder is refused with its line, and nothing is graded", async () => {
  const game = "version: 1\nexercises:\n  nim:\n    points: 5\n    program: Nim\n";
  const mistakes: [string, RegExp][] = [
    [LISTS.replace("hint", "hnit"), /assignment\.yaml, line 11: .*"hnit"\. Did you mean "hint"/],
    [LISTS.replace("function: largest", "function: biggest"), /line 4: .*biggest/],
    [game, /line 3: "nim" needs "inputs" or "game"/],
    [`${game}    game: nim\n    rules: { take: 1..40, colour: red }`, /line 7: /],
  ];
  using root = course(under("class/ada", RIGHT));
  for (const [text, message] of mistakes) {
    root.write({ "week3/assignment.yaml": text });
    const { code, err } = await run(root, "grade week3 class --out out");
    assertEquals(code, 2);
    assertMatch(err, message);
    assert(!readdirSync(root.path()).includes("out"));
  }
});

testWithPermissions("a folder anywhere can have checks in code", async () => {
  const docs = Deno.readTextFileSync(new URL("../../docs/assignments.md", import.meta.url));
  const dice = (lowest: number, last: number): string =>
    `export const roll = (sides: number) => ${lowest} + Math.floor(Math.random() * sides);
    while (Number(prompt("Sides?")) !== ${last}) console.log(roll(6));`;
  using root = scratch({
    "week4/assignment.yaml": "version: 1\nexercises: { dice: { points: 4, program: Dice } }",
    "week4/checks.ts": /```ts\r?\n([^]*?)```/.exec(docs)![1],
    "ada/Dice.ts": dice(1, 0),
    "bob/Dice.ts": dice(0, -1),
  });
  assertStringIncludes((await run(root, "check week4 ada")).out, "Score: 4/4");
  assertMatch(
    (await run(root, "check week4 bob")).out,
    /roll\(1\) returned 0[^]*did not end[^]*0\/4/,
  );
  root.write({ "week4/checks.ts": "export const checks = { dise: [] };" });
  assertMatch((await run(root, "check week4 ada")).err, /checks\.ts .*Did you mean "dice"/);
});

testWithPermissions("a copy of a built-in folder works elsewhere, and can be changed", async () => {
  using root = scratch(under("ada", sample("lab07", "typescript")));
  cpSync(builtIn("lab07").folder, root.path("mine"), { recursive: true });
  const yaml = root.read("mine/assignment.yaml").replace("points: 30", "points: 50");
  root.write({ "mine/assignment.yaml": yaml });
  assertStringIncludes((await run(root, "check mine ada")).out, "Score: 120/120");
});

testWithPermissions("a folder never takes the place of a built-in assignment unasked", async () => {
  using root = scratch({ "lab07/assignment.yaml": LISTS });
  assertStringIncludes((await run(root, "list lab07")).err, "Write ./lab07");
  assertStringIncludes((await run(root, "list ./lab07")).out, "Week 3");
});

testWithJava("a Java solution's answers are kept, and then no JDK is needed", async () => {
  using root = scratch({
    "week3/assignment.yaml": WEEK,
    ...under("week3/solution", IN_JAVA),
    ...under("ada", IN_TYPESCRIPT),
  });
  const check = async (env = {}): Promise<Report> => {
    const args = ["check", root.path("week3"), root.path("ada"), "--format", "json"];
    return JSON.parse((await labs(args, { env })).out);
  };
  assertEquals((await check()).score, 30);
  // The grader's identity follows these two tools, and it finds a JDK by javac.
  for (const tool of ["java", "checkstyle"]) {
    if (findProgram(tool)) Deno.symlinkSync(findProgram(tool)!, root.path(tool));
  }
  assertEquals((await check({ PATH: root.path(), JAVA_HOME: "" })).score, 30);
});
