/** What a student may see of a report. */

import type { CheckResult, Report } from "./report.ts";

const SAID = {
  passed: "",
  failed: "This check is hidden, so its input is not shown.",
  review: "This check is hidden. A person will look at it.",
  error: "The grader failed here, through no fault of the student.",
};

function conceal(check: CheckResult): CheckResult {
  if (!check.hidden) return check;
  const hint = check.status === "failed" ? check.hidden.hint : "";
  return {
    ...check,
    message: `${SAID[check.status]} ${hint}`.trim(),
    transcript: [],
    findings: [],
  };
}

/** The report with nothing of a hidden check but its verdict, and the hint when it failed. */
export function forStudent(report: Report): Report {
  return { ...report, checks: report.checks.map(conceal) };
}
