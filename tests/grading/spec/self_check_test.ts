import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { join } from "node:path";
import { gradeSubmission } from "../../../lib/grading/grade.ts";
import { submissionOf } from "../../../lib/grading/intake/read.ts";
import { closeRunners } from "../../../lib/grading/runners/mod.ts";
import { loadAssignment } from "../../../lib/grading/spec/find.ts";
import { solvedOf, starterOf } from "../../../lib/grading/spec/starter.ts";
import { ASSIGNMENTS, builtIn } from "../../support/assignments.ts";
import { testWith, testWithJava, testWithPermissions } from "../../support/needs.ts";
import { run } from "../../support/process.ts";
import { scratch } from "../../support/scratch.ts";

type Files = Record<string, string | Uint8Array>;

async function runIn(files: Files, [command, ...args]: string[], input = "") {
  using folder = scratch(files);
  return await run(command, args, { cwd: folder.path(), env: { NO_COLOR: "1" }, input });
}

const DENO_TEST = [Deno.execPath(), "test", "--no-remote", "--no-npm"];
const JAVA = ["java", "-XX:TieredStopAtLevel=1", "SelfCheck.java"];

const failuresIn = (out: string): string[] =>
  [...out.matchAll(/^(\S+): (\w+) \.\.\. FAILED/gm)].map(([, file, name]) => `${file} ${name}`);

const edit = (files: Files, path: string, old: string, text: string): Files => {
  assert(String(files[path]).includes(old), old);
  return { ...files, [path]: String(files[path]).replace(old, text) };
};

for (
  const [language, test] of [["typescript", testWithPermissions], [
    "java",
    testWith.bind(null, ["java", "javac", "bwrap", "checkstyle"]),
  ]] as const
) {
  test(`solvedOf in ${language} passes every check that needs no person`, async () => {
    try {
      for (const assignment of ASSIGNMENTS) {
        const handIn = submissionOf("solved", await solvedOf(assignment, language));
        const report = await gradeSubmission(assignment, handIn);
        const open = report.checks.filter(({ status, kind, findings }) =>
          kind === "written" ? findings.length === 0 : status !== "passed"
        );
        assertEquals([report.language, open, report.notes], [language, [], []]);
      }
    } finally {
      await closeRunners();
    }
  });
}

testWithPermissions(
  "deno test names each function of a starter, and passes once solved",
  async () => {
    for (const assignment of ASSIGNMENTS) {
      const files = await starterOf(assignment, "typescript");
      const unwritten = Object.entries(files).flatMap(([path, text]) =>
        [...text.matchAll(/(\w+)\(.*\{\n *\/\/ TODO/g)].map(([, name]) => `${path} ${name}`)
      );
      const { out } = await runIn(files, [...DENO_TEST, "--no-check"]);
      assertEquals(failuresIn(out).sort(), unwritten.sort());
      assertNotMatch(out, /^ +at /m);
      const solved = await runIn(await solvedOf(assignment, "typescript"), DENO_TEST);
      assertEquals(solved.code, 0, solved.out + solved.err);
    }
  },
);

testWithJava("SelfCheck.java finds a fault, and goes on after System.exit", async () => {
  let files: Files = await solvedOf(builtIn("lab07"), "java");
  files = edit(files, "Number.java", "return n >= 2;", "return n > 2;");
  files = edit(files, "Nim.java", ', you win!");', ', you win!"); System.exit(0);');
  const { code, out } = await runIn(files, JAVA);
  assertEquals(
    failuresIn(out),
    ["Number.java isPrime"],
  );
  assertMatch(out, /isPrime\(2\) returned false, expected true[^]*\n11 passed, 1 failed\n$/);
  assertEquals(code, 1);
});

testWithPermissions(
  "a teacher's self-check follows the solution, and has no hidden case",
  async () => {
    using folder = scratch({
      "assignment.yaml": `version: 1
exercises:
  twice:
    points: 1
    function: twice
    inputs: { n: 1..4 }
    examples: [{ n: 4 }]
    checks: { secret: { hidden: true, inputs: { n: 1..3 } } }
  square: { points: 1, program: Square, inputs: { n: 2..50 } }`,
      "solution/Twice.ts": "function twice(n: number): number {\n  return 2 * n;\n}\n",
      "solution/Square.ts": 'console.log("Area:", Number(prompt("Side?")) ** 2);\n',
    });
    const assignment = await loadAssignment(folder.path());
    const starter = await starterOf(assignment, "typescript");
    const solved = await solvedOf(assignment, "typescript").finally(closeRunners);
    assertEquals(starter["self_check_test.ts"].match(/"twice", args: \[\d+\]/g), [
      '"twice", args: [4]',
    ]);
    const failures = async (files: Files) =>
      failuresIn((await runIn(files, [...DENO_TEST, "--no-check"])).out);
    assertEquals(await failures(starter), ["Twice.ts twice", "Square.ts main"]);
    assertEquals((await runIn(solved, DENO_TEST)).code, 0);
    assertEquals(await failures(edit(solved, "Square.ts", "** 2", "** 3")), ["Square.ts main"]);
  },
);

testWithPermissions(
  "a TypeScript starter reads a pipe, and is graded without its tools",
  async () => {
    const { "piped_input.ts": tool, ...rest } = await solvedOf(builtIn("lab07"), "typescript");
    const nim = [Deno.execPath(), "run", "Nim.ts"];
    const { out } = await runIn({ ...rest, "piped_input.ts": tool }, nim, "Zoë\r\nBo\n3\n3");
    assertMatch(out, /^Player 1, enter your name: .*Zoë, you win!\n$/);
    const report = await gradeSubmission(builtIn("lab07"), submissionOf("x", rest), {
      only: ["nim"],
    })
      .finally(closeRunners);
    assertEquals(report.score, 35);
  },
);

testWithPermissions("a rubric sets the starter's points and grade scale", async () => {
  const rubric = { version: 1, points: { pascal: 7 }, gradeScale: { P: 50, F: 0 } } as const;
  const files = await starterOf(builtIn("ex5-9"), "typescript", { rubric });
  assertMatch(files["README.md"], /P from 50, F from 0[^]*`pascal` \|.*\| 7 \|/);
  assertMatch(files["self_check_test.ts"], /"convertToGrade", args: \[85\], returns: \["P"\]/);
});

testWith(["sh", "checkstyle"], "./checkstyle fails on a field with no visibility", async () => {
  for (
    const [language, path] of [["typescript", "CoinStrip.ts"], ["java", "CoinStrip.java"]] as const
  ) {
    const solved = await solvedOf(builtIn("coinstrip"), language);
    using folder = scratch(
      edit(
        solved,
        path,
        language === "java" ? "private int player" : "private player",
        language === "java" ? "int player" : "player",
      ),
    );
    const env = { PATH: `${join(Deno.execPath(), "..")}:${Deno.env.get("PATH")}` };
    const { code, out, err } = await run("sh", ["checkstyle"], { cwd: folder.path(), env });
    assertEquals([code, (out + err).match(/not declared public/g)?.length], [1, 1]);
  }
});
