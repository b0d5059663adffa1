import { type CheckResult, type Report, totals } from "../../../lib/grading/core/report.ts";

/** Ada's report on Lab 7, with these checks and whatever else a test changes. */
export function reportOf(checks: CheckResult[], changes: Partial<Report> = {}): Report {
  return {
    version: 1,
    assignment: "lab07",
    submission: "ada",
    language: "typescript",
    fingerprint: "9f2c",
    grader: "0.1.0",
    seed: 1,
    notes: [],
    late: false,
    ...totals(checks),
    checks,
    ...changes,
  };
}

/** Text that would run, load something or turn the line round, if it were taken for markup. */
export const MARKUP = `"'></title></pre><script>alert(1)</script><img src=x onerror=alert(2)>&lt;`;
export const CONTROLS = "\x1b[31m\x00\x07\u202e";
