/** `labs validate`: tests an assignment before students meet it. */

import { validationText } from "../../lib/grading/reports/validation_text.ts";
import { loadAssignment } from "../../lib/grading/spec/find.ts";
import { validate } from "../../lib/grading/validate.ts";
import type { Command } from "./command.ts";
import { gradeOptionsOf, GRADING_OPTIONS } from "./grading_options.ts";
import { outputWidth, print } from "./output.ts";

export const command: Command = {
  usage: "<assignment> [options]",
  description: `Shows what the grader takes the solution's answers to be. The solution must earn
every behaviour point, and the starter, silent code and an echo none. Then it
plants small faults in the solution, and lists each that no check catches.

Exits with 2 for a bad folder, 1 when the solution or a blank is misjudged, else 0.`,
  positionals: ["assignment"],
  options: { support: GRADING_OPTIONS.support, unsandboxed: GRADING_OPTIONS.unsandboxed },
  async run(args): Promise<number> {
    const { support, unsandboxed } = await gradeOptionsOf(args);
    const options = { support, unsandboxed };
    const validation = await validate(await loadAssignment(args.positionals[0], options), options);
    print(validationText(validation, outputWidth()));
    return validation.handIns.some(({ misjudged }) => misjudged.length > 0) ? 1 : 0;
  },
};
