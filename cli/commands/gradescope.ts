/** `labs gradescope`: writes an autograder to upload. */

import { autograderZip, saveAutograder } from "../../lib/grading/gradescope/archive.ts";
import { roundPoints } from "../../lib/grading/core/report.ts";
import { safeLine } from "../../lib/grading/reports/terminal_text.ts";
import { loadAssignment } from "../../lib/grading/spec/find.ts";
import type { Command } from "./command.ts";
import { gradeOptionsOf, GRADING_OPTIONS } from "./grading_options.ts";
import { print } from "./output.ts";

export const command: Command = {
  usage: "<assignment> <zip> [options]",
  description: `Writes an autograder to upload to Gradescope. It grades TypeScript and Java.
The assignment is a folder of your own, or an id that labs list shows.

The zip holds the reference solutions, so do not give it to students.`,
  positionals: ["assignment", "zip"],
  options: { rubric: GRADING_OPTIONS.rubric, support: GRADING_OPTIONS.support },
  async run(args): Promise<number> {
    const [name, path] = args.positionals;
    const options = await gradeOptionsOf(args);
    const { zip, points } = autograderZip(await loadAssignment(name), options);
    saveAutograder(path, zip);
    print(
      `Wrote ${safeLine(path)}. Upload it as a programming assignment's autograder, worth ` +
        `${
          roundPoints(points)
        } points.\nTick "Enable manual grading" there, for the points that wait for a person.\n` +
        "It holds the reference solutions: keep it from students.\n",
    );
    return 0;
  },
};
