import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import type { Exercise } from "../../../lib/grading/checks/check.ts";
import { type Outcome, runChecks } from "../../../lib/grading/checks/run_checks.ts";
import { submissionOf } from "../../../lib/grading/intake/read.ts";
import type { Runner } from "../../../lib/grading/runners/runner.ts";
import type { ProgramSpec } from "../../../lib/grading/spec/exercises.ts";
import { type ProgramAnswers, programOracle } from "../../../lib/grading/spec/program_oracle.ts";
import { parseSpec } from "../../../lib/grading/spec/spec_text.ts";
import { withRunner } from "../runners/support.ts";
import { LABELS } from "./programs/labels.ts";
import { NUMBERS } from "./programs/numbers.ts";
import { RULES } from "./programs/rules.ts";
import { PRELUDE } from "./programs/samples.ts";
import { TEXTS } from "./programs/texts.ts";
import { testWithPermissions } from "../../support/needs.ts";

function specOf(name: string, keys: string): ProgramSpec {
  const lines = ["points: 1", `program: ${name}`, ...keys.split("\n")];
  const text = `version: 1\nexercises:\n  e:\n${lines.map((line) => `    ${line}\n`).join("")}`;
  return parseSpec(text, "assignment.yaml").exercises[0].program!;
}

/** Each program is a file of one hand-in, so that one process serves them all. */
function filesOf(programs: [string, string][]): Record<string, string> {
  return Object.fromEntries(programs.map(([name, code]) => [`${name}.ts`, PRELUDE + code]));
}

/** The outcomes of one file's checks, by id. */
async function grade(
  runner: Runner,
  file: string,
  spec: ProgramSpec,
  answers: ProgramAnswers,
): Promise<Record<string, Outcome>> {
  const checks = programOracle.checks(
    spec,
    () => Promise.resolve(JSON.parse(JSON.stringify(answers))),
  );
  const exercise: Exercise = {
    id: "e",
    title: "",
    points: 1,
    file,
    solution: "",
    program: {},
    checks,
  };
  const setting = { submission: submissionOf("ada", {}), runner, support: [], unsandboxed: false };
  const all = { ...setting, graded: [exercise], exercises: [exercise], seed: 1 };
  const outcomes = await runChecks(all, exercise, checks);
  return Object.fromEntries(checks.map(({ id }, at) => [id, outcomes[at]]));
}

function verdictOf(outcomes: Outcome[]): string {
  const has = (status: string): boolean => outcomes.some((one) => one.status === status);
  return has("error") ? "error" : has("failed") ? "faulty" : has("review") ? "review" : "right";
}

for (const [name, samples] of Object.entries({ ...LABELS, ...NUMBERS, ...TEXTS, ...RULES })) {
  testWithPermissions(`programOracle judges programs for ${name} as a teacher would`, async () => {
    const spec = specOf(name, samples.yaml);
    const students = (["right", "faulty", "review"] as const).flatMap((verdict) =>
      Object.entries(samples[verdict] ?? {}).map(([id, code]) => ({
        file: `${verdict}_${id}`,
        verdict,
        code,
      }))
    ).concat({ file: name, verdict: "right", code: samples.solution });
    await withRunner(filesOf(students.map(({ file, code }) => [file, code])), async (runner) => {
      const { answers, problems } = await programOracle.study(spec, runner);
      assertEquals(problems, []);
      const lines = programOracle.describe(spec, answers).slice(0, -1);
      const { answers: starts } = samples;
      if (starts) assertEquals(lines.map((line, at) => line.slice(0, starts[at]?.length)), starts);
      const misjudged: string[] = [];
      for (const { file, verdict } of students) {
        const outcomes = Object.values(await grade(runner, file, spec, answers));
        const told = outcomes.map(({ status, message }) => `${status}: ${message}`).join("\n  ");

        if (verdictOf(outcomes) !== verdict) misjudged.push(`${name} ${file}\n  ${told}`);
        if (/^faulty_(?:echo|silent|neverAsks|both)$/.test(file)) {
          assert(outcomes.every(({ status }) => status === "failed"), `${file} ${told}`);
        }
      }
      assertEquals(misjudged.join("\n"), "");
    });
  });
}

testWithPermissions(
  "a fault costs the check that it belongs to, and is told by its smallest input",
  async () => {
    const spec = specOf(
      "Grade",
      `${LABELS.Grade.yaml}\nchecks: { top: { inputs: { score: 95..100 } } }`,
    );
    const { solution, faulty } = LABELS.Grade;
    await withRunner(filesOf([["Grade", solution], ...Object.entries(faulty)]), async (runner) => {
      const { answers } = await programOracle.study(spec, runner);
      const lost = async (file: string): Promise<string[]> =>
        Object.entries(await grade(runner, file, spec, answers))
          .filter(([, { status }]) => status !== "passed").map(([id, { message }]) =>
            `${id}: ${message}`
          );
      assertEquals(await lost("boundary"), [
        'edges: Given score 80, the program printed "C". It should say "Your grade is B", in any words.',
      ]);
      assertMatch((await lost("refuses100")).join("\n"), /^top: Given score 100,.*$/);
      assertMatch((await lost("quits")).join("\n"), /^invalid-score: Given -1 as the score,.*$/);
    });
  },
);

testWithPermissions(
  "a failure is not told by an input that happens to come out right",
  async () => {
    const spec = specOf(
      "Mean",
      "inputs: { values: { list: 0..100, length: 1..8, counted: true } }",
    );
    const sum = `const n = num("How many?"); let s = 0; for (let i = 0; i < n; i++) s += num();`;
    const files = filesOf([
      ["Mean", `${sum} say("The mean is ", (s / n).toFixed(2));`],
      ["a", `${sum} say("The mean of ", n, " values: ", s / (n + 1));`],
    ]);
    await withRunner(files, async (runner) => {
      const { answers } = await programOracle.study(spec, runner);
      const { edges } = await grade(runner, "a", spec, answers);
      assertEquals(edges.status, "failed");
      assertMatch(edges.message, /should be [1-9]/);
    });
  },
);

testWithPermissions("a teacher may drop an answer, and name another", async () => {
  const spec = specOf("Bmi", `${NUMBERS.Bmi.yaml}\nanswers: { 1: index, 2: false }`);
  const bare = (formula: string): string => `const w = num(), h = num(); say(${formula});`;
  const files = filesOf([["Bmi", NUMBERS.Bmi.solution], ["a", bare("w / h / h")], [
    "b",
    bare("w / h"),
  ]]);
  await withRunner(files, async (runner) => {
    const { answers } = await programOracle.study(spec, runner);
    assertEquals(verdictOf(Object.values(await grade(runner, "a", spec, answers))), "right");
    assertMatch((await grade(runner, "b", spec, answers)).ordinary.message, /The index should be/);
  });
});

testWithPermissions(
  "an input on which the solution goes wrong is reported, and costs no student",
  async () => {
    const double = `const n = num("n:"); say(2 * n);`;
    const files = filesOf([
      [
        "Double",
        `${double} if (n == 3) throw Error("oops"); if (n == 4) say(Math.random()); while (n == 5);`,
      ],
      ["Echo", `say("You typed ", ask());`],
      [
        "student",
        `${double} if (n > 2 && n < 6) say("no");`.replace("2 * n", "n > 2 && n < 6 ? 0 : 2 * n"),
      ],
    ]);
    await withRunner(files, async (runner) => {
      const spec = specOf("Double", "inputs: { n: 1..20 }");
      const { answers, problems } = await programOracle.study(spec, runner);
      assertMatch(
        problems.toSorted().join("\n"),
        /^Given n 3,.*crashed.*\nGiven n 4,.*again.*\nGiven n 5,.*stopped/,
      );
      assertEquals(
        verdictOf(Object.values(await grade(runner, "student", spec, answers))),
        "right",
      );
      for (
        const [name, why] of [["Echo", "says nothing that changes"], ["Lost", "no program called"]]
      ) {
        await assertRejects(() => programOracle.study({ ...spec, name }, runner), Error, why);
      }
    });
  },
);

testWithPermissions("no other check shows a hidden check's input", async () => {
  const hidden = "checks: { low: { inputs: { n: 1..9 }, hidden: true } }";
  const spec = specOf("Size", `inputs: { n: 1..99 }\n${hidden}`);
  const files = filesOf([
    ["Size", `say(num("n:") < 20 ? "small" : "large");`],
    ["student", `num("n:"); say("large");`],
  ]);
  await withRunner(files, async (runner) => {
    const { answers } = await programOracle.study(spec, runner);
    const { ordinary, low } = await grade(runner, "student", spec, answers);
    assertMatch(ordinary.message, /^Given n 1\d,/);
    assertMatch(low.message, /^Given n 1,/);
  });
});
