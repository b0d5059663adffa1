/** Grades a submission as a Deno test, with a step for each check. */

import { builtIn } from "../support/assignments.ts";
import { messageOf } from "../../lib/grading/core/errors.ts";
import { forStudent } from "../../lib/grading/core/hidden.ts";
import { gradeSubmission } from "../../lib/grading/grade.ts";
import { checkSubmission } from "../../lib/grading/mod.ts";
import { isPending, type Report } from "../../lib/grading/core/report.ts";
import { safeLine } from "../../lib/grading/reports/text.ts";
import { closeRunners } from "../../lib/grading/runners/mod.ts";
import { failPlainly, testOf } from "../../cli/suite/verdicts.ts";
import { hasPermissions, testWithPermissions } from "../support/needs.ts";
import { stageReference } from "./reference.ts";

async function run(
  t: Deno.TestContext,
  grade: () => Promise<Report>,
  mayWait: boolean,
): Promise<void> {
  const report = await grade()
    .catch((error) => failPlainly(messageOf(error)))
    .finally(closeRunners);
  for (const check of forStudent(report).checks) await t.step(testOf(check, mayWait));
  for (const note of report.notes) console.log("Note: %s", safeLine(note));
  const pending = report.checks.some(isPending) ? `, and ${report.pending} pending` : "";
  console.log(`Score: ${report.score}/${report.maxScore}${pending}`);
}

/** Registers the test for the submission after `--`, or else for the reference solutions. */
export function gradingSuite(id: string): void {
  const [path, ...extra] = Deno.args;
  if (path === undefined) {
    return testWithPermissions(`${id}: the reference solutions pass every behaviour check`, (t) => {
      const staged = stageReference(builtIn(id));
      return run(t, () => gradeSubmission(builtIn(id), staged, { kinds: ["behaviour"] }), false);
    });
  }
  submissionTest(id, path, extra);
}

/** Registers the test for one submission. The assignment is an id, or a folder's path. */
export function submissionTest(assignment: string, path: string, extra: string[]): void {
  Deno.test(`${safeLine(assignment)}: ${safeLine(path)}`, (t) => {
    if (extra.length > 0) failPlainly("Give one submission, and no options, after the --.");
    if (!hasPermissions) failPlainly("Grading needs permissions. Run deno test with -A.");
    return run(t, () => checkSubmission(assignment, path), true);
  });
}
