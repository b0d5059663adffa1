/** A check's result, as a Deno test. */

import type { CheckResult } from "../../lib/grading/core/report.ts";
import { shorten } from "../../lib/grading/core/trim.ts";
import { evidenceLines, safeLine } from "../../lib/grading/reports/text.ts";

/** Fails with the message alone: a trace through the grader tells a student nothing. */
export function failPlainly(message: string): never {
  throw Object.assign(new Error(message), { stack: "Error\n " });
}

/** A check as a test or a step. One that waits for a person is ignored, if it `mayWait`. */
export function testOf(check: CheckResult, mayWait = true): Deno.TestStepDefinition {
  const name = safeLine(`${check.id}: ${check.title}`);
  if (check.status === "review" && mayWait) {
    const why = check.kind === "written" && check.findings.length > 0
      ? `a person must read the answer in ${check.findings[0].file}`
      : shorten(check.message, 400);
    return { name: `${name} (for review: ${safeLine(why)})`, ignore: true, fn: () => {} };
  }
  const story = evidenceLines(check).join("\n").trimStart();
  return { name, fn: () => check.status === "passed" ? undefined : failPlainly(story) };
}
