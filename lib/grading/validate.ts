/** Tests an assignment before students meet it. */

import type { CheckResult } from "./core/report.ts";
import { type GradeOptions, gradeSubmission } from "./grade.ts";
import { submissionOf } from "./intake/read.ts";
import type { Submission } from "./intake/submission.ts";
import { languageOf } from "./runners/languages.ts";
import type { Assignment } from "./spec/assignment.ts";
import type { ExerciseSpec } from "./spec/exercises.ts";
import { type FaultTrial, tryFaults } from "./spec/fault_trials.ts";
import { hasOracle, oracleOf, solutionOf } from "./spec/solution.ts";
import { starterOf } from "./spec/starter.ts";

export interface Validation {
  /** For each exercise that is graded by the solution: its answers, and its trouble. */
  exercises: { id: string; answers: string[]; problems: string[] }[];
  /** Each hand-in that was graded, and the checks that judged it wrongly. */
  handIns: { name: string; shouldPass: boolean; misjudged: CheckResult[] }[];
  /** Empty if a hand-in was misjudged, since a failed check would then prove nothing. */
  faults: FaultTrial[];
}

/** Code that does no work: it takes its input and says nothing, or says it back. */
function blankCode({ function: own, program }: ExerciseSpec, echoes: boolean): string {
  if (own) {
    const body = echoes ? "console.log(...given); return given[0];" : "";
    const parameters = "a?: unknown, b?: unknown, c?: unknown, d?: unknown, ...rest: unknown[]";
    return `export const blank = { ${own.name}(${parameters}) { const given = [...arguments]` +
      `.filter((value) => value !== undefined); ${body} } };\n`;
  }
  if (!program) return "";
  const reads = "for (let line, n = 0; n < 500 && (line = prompt('?')) !== null; n++)";
  return `${reads} ${echoes ? "console.log(line)" : ""};\n`;
}

function blank({ spec, exercises }: Assignment, echoes: boolean): Submission {
  const files: Record<string, string> = {};
  for (const [index, exercise] of spec.exercises.entries()) {
    const code = blankCode(exercise, echoes).replace("blank", `blank${index}`);
    const path = `${exercises[index].file}.ts`;
    if (code) {
      files[path] = exercise.function ? code + (files[path] ?? "") : (files[path] ?? "") + code;
    }
  }
  return submissionOf("blank", files);
}

async function answersOf(assignment: Assignment): Promise<Validation["exercises"]> {
  const studies = await assignment.studies();
  return await Promise.all(
    assignment.spec.exercises.filter(hasOracle).map(async (exercise) => {
      const { oracle, spec } = await oracleOf(exercise);
      const { answers, problems } = studies[exercise.id];
      return { id: exercise.id, answers: oracle.describe(spec, answers), problems };
    }),
  );
}

/** Throws a `UsageError` for a solution that cannot run. */
export async function validate(
  assignment: Assignment,
  options: Pick<GradeOptions, "support" | "unsandboxed"> = {},
): Promise<Validation> {
  const exercises = await answersOf(assignment);
  const solution = solutionOf(assignment);
  const language = solution.files.map(({ path }) => languageOf(path)).find(Boolean)?.id;
  const starter = await starterOf(assignment, language ?? "typescript", options);
  const tried: [name: string, submission: Submission, shouldPass: boolean][] = [
    ["The starter", submissionOf("starter", starter), false],
    ["Silent code", blank(assignment, false), false],
    ["Code that echoes its input", blank(assignment, true), false],
  ];
  if (language) tried.unshift(["The solution", solution, true]);
  const handIns: Validation["handIns"] = [];
  for (const [name, submission, shouldPass] of tried) {
    const report = await gradeSubmission(assignment, submission, {
      ...options,
      kinds: ["behaviour"],
    });
    const misjudged = report.checks.filter(({ status }) =>
      status === "error" || (status === "passed") !== shouldPass
    );
    handIns.push({ name, shouldPass, misjudged });
  }
  const isSound = handIns.every(({ misjudged }) => misjudged.length === 0);
  return { exercises, handIns, faults: isSound ? await tryFaults(assignment, options) : [] };
}
