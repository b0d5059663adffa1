/** `labs check`: grades one submission. */

import { UsageError } from "../../lib/grading/core/errors.ts";
import { forStudent } from "../../lib/grading/core/hidden.ts";
import { checkSubmission } from "../../lib/grading/mod.ts";
import type { Report } from "../../lib/grading/core/report.ts";
import { textReport } from "../../lib/grading/reports/text.ts";
import type { Command } from "./command.ts";
import { gradeOptionsOf, GRADING_OPTIONS } from "./grading_options.ts";
import { outputWidth, print } from "./output.ts";

/** A written answer always waits for a person, so only behaviour that waits is worth a signal. */
export function exitCodeOf({ checks }: Pick<Report, "checks">): number {
  if (checks.some(({ status }) => status === "error")) return 2;
  if (checks.some(({ status }) => status === "failed")) return 1;
  return checks.some(({ status, kind }) => status === "review" && kind === "behaviour") ? 3 : 0;
}

export const command: Command = {
  usage: "<assignment> [submission] [options]",
  description: `Grades one submission: a folder (by default the current one), a file or a zip.
The assignment is a folder of your own, or an id that labs list shows.

Exits with 2 when it could not do its job, else 1 when a check failed, else 3
when a check on behaviour waits for a person, else 0.`,
  positionals: ["assignment", "submission?"],
  options: {
    ...GRADING_OPTIONS,
    format: { value: "text|json", help: "The report's form" },
    "show-hidden": { help: "Shows what hidden checks tried, as JSON always does" },
  },
  async run(args): Promise<number> {
    const [assignment, path = "."] = args.positionals;
    const format = args.choice("format", ["text", "json"]);
    const report = await checkSubmission(assignment, path, await gradeOptionsOf(args))
      .catch((error) => {
        // A large class passes a limit before it is seen to be a class.
        const isLarge = error instanceof UsageError &&
          /^Cannot read .*the limit\.$/.test(error.message);
        throw isLarge
          ? new UsageError(`${error.message} For a whole class, use labs grade.`)
          : error;
      });
    print(
      format === "json"
        ? `${JSON.stringify(report, null, 2)}\n`
        : textReport(args.flag("show-hidden") ? report : forStudent(report), outputWidth()),
    );
    return exitCodeOf(report);
  },
};
