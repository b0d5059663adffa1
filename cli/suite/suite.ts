/**
 * What `labs test` gives to `deno test`: a test for each check. The first argument is a file in
 * which to leave the outcome, and the second is the arguments of `labs test`, as JSON.
 */

import { messageOf } from "../../lib/grading/core/errors.ts";
import { forStudent } from "../../lib/grading/core/hidden.ts";
import type { Report } from "../../lib/grading/core/report.ts";
import { checkSubmission } from "../../lib/grading/mod.ts";
import { closeRunners } from "../../lib/grading/runners/mod.ts";
import { Arguments } from "../commands/command.ts";
import { gradeOptionsOf } from "../commands/grading_options.ts";
import { failPlainly, testOf } from "./verdicts.ts";

export type Outcome = { report: Report } | { problem: string };

const [outcomeFile, given] = Deno.args;
const [positionals, values] = JSON.parse(given);
const args = new Arguments(positionals, new Map(values));
const outcome: Outcome = await gradeOptionsOf(args)
  .then((options) => checkSubmission(positionals[0], positionals[1] ?? ".", options))
  .then((report) => ({ report }), (error) => ({ problem: messageOf(error) }))
  .finally(closeRunners);
Deno.writeTextFileSync(outcomeFile, JSON.stringify(outcome));

if ("problem" in outcome) Deno.test("grading", () => failPlainly(outcome.problem));
else {
  const { checks } = args.flag("show-hidden") ? outcome.report : forStudent(outcome.report);
  for (const check of checks) Deno.test(testOf(check));
}
