import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { ASSIGNMENTS, builtIn } from "../../support/assignments.ts";
import { gradeSubmission } from "../../../lib/grading/grade.ts";
import { starterOf } from "../../../lib/grading/spec/starter.ts";
import { submissionOf } from "../../../lib/grading/intake/read.ts";
import { textReport } from "../../../lib/grading/reports/text.ts";
import { closeRunners } from "../../../lib/grading/runners/mod.ts";
import type { Language } from "../../../lib/grading/runners/runner.ts";
import { isStarterTool } from "../../../lib/grading/runners/stubs.ts";
import { testWithJava, testWithPermissions } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";

async function run(cwd: string, command: string, args: string[]): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(command, { args, cwd }).output();
  assert(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

/** Every starter, each in a folder named for its assignment. */
async function allStarters(language: Language): Promise<Record<string, string>> {
  const all: Record<string, string> = {};
  for (const assignment of ASSIGNMENTS) {
    for (const [name, text] of Object.entries(await starterOf(assignment, language))) {
      all[`${assignment.id}/${name}`] = text;
    }
  }
  return all;
}

async function assertEarnsNothing(language: Language): Promise<void> {
  try {
    for (const { id } of ASSIGNMENTS) {
      const report = await gradeSubmission(
        builtIn(id),
        submissionOf(id, await starterOf(builtIn(id), language)),
      );
      assertEquals(report.language, language);
      const failures = textReport(report).split("\n").filter((line) =>
        /not written yet/.test(line)
      );
      const coded = new Set(
        report.checks.filter(({ kind }) => kind === "behaviour").map(({ exercise }) => exercise),
      );
      assertEquals(failures.length, coded.size);
      assertEquals(report.score, 0);
      const expected = {
        behaviour: "failed",
        style: "failed",
        handin: "passed",
        written: "review",
      };
      for (const { id, kind, status, message } of report.checks) {
        const isTemplate = id === "design/handed-in";
        const wanted = isTemplate ? "failed" : expected[kind];
        assertEquals(status, wanted, `${id}: ${message}`);
        if (kind === "written") assertMatch(message, /No answer was found|NOT WRITTEN YET/);
      }
    }
  } finally {
    await closeRunners();
  }
}

testWithPermissions("starterOf in TypeScript check, lint and run with no flag", async () => {
  using folder = scratch(await allStarters("typescript"));
  const deno = (...args: string[]): Promise<string> => run(folder.path(), Deno.execPath(), args);
  await deno("check", ".");
  await deno("lint");
  assertEquals(await deno("run", "coinstrip/CoinStrip.ts"), "CoinStrip is not written yet.\n");
});

testWithJava("starterOf in Java compile without a warning, and run", async () => {
  const files = await allStarters("java");
  using folder = scratch(files);
  // One self-check will do, as they all have one name.
  const sources = Object.keys(files).filter((name) =>
    /(?<!(?:lab07|ex5-9)\/SelfCheck)\.java$/.test(name)
  );
  await run(folder.path(), "javac", ["-Xlint:all", "-Werror", "-d", "out", ...sources]);
  assertMatch(await run(folder.path("out"), "java", ["Number"]), /^Number is not written yet/);
});

testWithPermissions("starterOf in TypeScript earn no behaviour points", async () => {
  await assertEarnsNothing("typescript");
});

testWithJava("starterOf in Java earn no behaviour points", () => assertEarnsNothing("java"));

testWithPermissions("starterOf has each exercise's file, and a README that names it", async () => {
  for (const [language, extension] of [["typescript", "ts"], ["java", "java"]] as const) {
    for (const { id, exercises } of ASSIGNMENTS) {
      const files = await starterOf(builtIn(id), language);
      for (const name of exercises.flatMap(({ file }) => file ? `${file}.${extension}` : [])) {
        assert(name in files, name);
        assertStringIncludes(files["README.md"], name);
      }
      assertStringIncludes(files["README.md"], `labs check ${id}`);
    }
  }
});

testWithPermissions(
  "starterOf holds no solution: no source decides, repeats or returns anything",
  async () => {
    const sources = Object.entries({
      ...await allStarters("java"),
      ...await allStarters("typescript"),
    })
      .filter(([name, text]) => /\.(?:ts|java)$/.test(name) && !isStarterTool(text));
    assertEquals(sources.length, 2 * (4 + 2 + 5));
    for (const [name, text] of sources) {
      const code = text.replace(/\/[/*].*|^if \(import\.meta\.main\)/gm, "");
      assertEquals(code.match(/\b(?:if|for|while|switch|return)\b/), null, name);
    }
  },
);
