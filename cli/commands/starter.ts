/** `labs starter`: writes the files that students start from. */

import { safeLine } from "../../lib/grading/reports/terminal_text.ts";
import { loadAssignment } from "../../lib/grading/spec/find.ts";
import { writeNewFiles } from "../../lib/grading/spec/new_files.ts";
import { starterOf } from "../../lib/grading/spec/starter.ts";
import type { Command } from "./command.ts";
import { gradeOptionsOf, GRADING_OPTIONS } from "./grading_options.ts";
import { print } from "./output.ts";

export const command: Command = {
  usage: "<assignment> <dir> [--language typescript|java]",
  description: `Writes what students start from: source files with the signatures to fill in,
templates for the written parts, and a README. They hold no solution.
The assignment is a folder of your own, or an id that labs list shows.

If any of the files is already in the folder, nothing is written.`,
  positionals: ["assignment", "folder"],
  options: {
    language: { value: "typescript|java", help: "The language (default typescript)" },
    support: GRADING_OPTIONS.support,
    unsandboxed: GRADING_OPTIONS.unsandboxed,
  },
  async run(args): Promise<number> {
    const [assignment, folder] = args.positionals;
    const language = args.choice("language", ["typescript", "java"]) ?? "typescript";
    const options = await gradeOptionsOf(args);
    const files = await starterOf(await loadAssignment(assignment, options), language, options);
    writeNewFiles(folder, files);
    const names = Object.keys(files).map((name) => `  ${name}\n`);
    print(`Wrote ${names.length} files to ${safeLine(folder)}:\n${names.join("")}`);
    return 0;
  },
};
