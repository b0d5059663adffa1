import type { CheckResult } from "../../lib/grading/core/report.ts";

/** A failed check of Nim, worth 2 points, with whatever a test changes. */
export function checkResult(changes: Partial<CheckResult>): CheckResult {
  return {
    id: "nim/check",
    exercise: "nim",
    kind: "behaviour",
    title: "A check",
    status: "failed",
    score: 0,
    maxScore: 2,
    message: "",
    transcript: [],
    findings: [],
    override: null,
    ...changes,
  };
}
