/** `labs starter`: writes the files that students start from. */

import { safeLine } from "../../lib/grading/reports/terminal_text.ts";
import { loadAssignment } from "../../lib/grading/spec/find.ts";
import { writeNewFiles } from "../../lib/grading/spec/new_files.ts";
import { pointsOf } from "../../lib/grading/spec/rubric.ts";
import { solvedOf, starterOf } from "../../lib/grading/spec/starter.ts";
import { solutionsOf } from "../../lib/grading/spec/starter_solved.ts";
import type { Command } from "./command.ts";
import { gradeOptionsOf, GRADING_OPTIONS } from "./grading_options.ts";
import { print } from "./output.ts";

export const command: Command = {
  usage: "<assignment> <dir> [options]",
  description: `Writes what students start from: source files with the signatures to fill in,
templates for the written parts, a self-check and a README. They hold no solution.
The assignment is a folder of your own, or an id that labs list shows.

If any of the files is already in the folder, nothing is written.`,
  positionals: ["assignment", "folder"],
  options: {
    language: { value: "typescript|java", help: "The language (default typescript)" },
    solved: { help: "Writes the whole solution instead, as a hand-in" },
    rubric: GRADING_OPTIONS.rubric,
    support: GRADING_OPTIONS.support,
    unsandboxed: GRADING_OPTIONS.unsandboxed,
  },
  async run(args): Promise<number> {
    const [name, folder] = args.positionals;
    const asked = args.choice("language", ["typescript", "java"]);
    const options = await gradeOptionsOf(args);
    const assignment = await loadAssignment(name, options);
    pointsOf(assignment, options.rubric); // Refuses a rubric that does not fit.
    const solved = [...solutionsOf(assignment).keys()];
    const usual = solved.length === 1 ? solved[0] : "typescript";
    const files = args.flag("solved")
      ? await solvedOf(assignment, asked ?? usual, options.rubric)
      : await starterOf(assignment, asked ?? "typescript", options);
    writeNewFiles(folder, files);
    const names = Object.keys(files).map((name) => `  ${name}\n`);
    print(`Wrote ${names.length} files to ${safeLine(folder)}:\n${names.join("")}`);
    if (args.flag("solved") && options.rubric?.gradeScale) {
      print("The solution keeps its own grade scale. Edit it to match the rubric's.\n");
    }
    return 0;
  },
};
