/** Grades the behaviour of one exercise, for a submission made of a few texts. */

import { assertEquals } from "@std/assert";
import { ASSIGNMENTS } from "../../support/assignments.ts";
import { type GradeOptions, gradeSubmission } from "../../../lib/grading/grade.ts";
import { submissionOf } from "../../../lib/grading/intake/read.ts";
import type { CheckResult } from "../../../lib/grading/core/report.ts";
import { closeRunners } from "../../../lib/grading/runners/mod.ts";

/** Code alone is TypeScript, in a file that is named for the exercise. */
export type Code = string | Record<string, string>;

const FILES: Record<string, string> = {
  number: "Number.ts",
  factors: "Factors.ts",
  triangles: "Triangles.ts",
  pascal: "Pascal.ts",
  nim: "Nim.ts",
  nim2: "Nim2.ts",
  "coin-strip": "CoinStrip.ts",
  "pile-nim": "PileNim.ts",
};

export async function checksOf(
  exercise: string,
  code: Code,
  options: GradeOptions = {},
): Promise<CheckResult[]> {
  const files = typeof code === "string" ? { [FILES[exercise] ?? "Methods.ts"]: code } : code;
  const assignment = ASSIGNMENTS.find(({ exercises }) =>
    exercises.some(({ id }) => id === exercise)
  )!;
  try {
    const { checks } = await gradeSubmission(assignment, submissionOf("ada", files), {
      only: [exercise],
      kinds: ["behaviour"],
      ...options,
    });
    return checks.map((check) => ({ ...check, id: check.id.split("/")[1] }));
  } finally {
    await closeRunners();
  }
}

/** Asserts which checks do not pass, and for each some words of "status: message". */
export async function assertVerdicts(
  exercise: string,
  code: Code,
  expected: Record<string, string>,
  options?: GradeOptions,
): Promise<void> {
  const checks = (await checksOf(exercise, code, options)).filter(({ status }) =>
    status !== "passed"
  );
  const actual = checks.map(({ id, status, message }) => {
    const verdict = `${status}: ${message}`;
    return [id, verdict.includes(expected[id] ?? verdict) ? expected[id] ?? verdict : verdict];
  });
  assertEquals(Object.fromEntries(actual), expected);
}

/** Asserts that no check passes, and that none is the grader's own error. */
export async function assertEarnsNothing(exercise: string, code: Code): Promise<void> {
  const checks = await checksOf(exercise, code);
  const odd = checks.filter(({ status }) => status === "passed" || status === "error");
  assertEquals(odd.map(({ id, message }) => `${id} ${message}`), [], JSON.stringify(code));
}

/** The code with one passage replaced, which must be there. */
export function edited(code: string, find: string, replacement: string): string {
  assertEquals(code.split(find).length, 2, `occurrences of ${find}, plus one`);
  return code.replace(find, () => replacement);
}
