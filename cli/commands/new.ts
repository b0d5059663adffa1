/** `labs new`: makes an assignment's folder. */

import { join } from "node:path";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { safeLine } from "../../lib/grading/reports/terminal_text.ts";
import { SPEC_FILE } from "../../lib/grading/spec/folder.ts";
import { newFromSolution, newLikeBuiltIn } from "../../lib/grading/spec/new_assignment.ts";
import type { Command } from "./command.ts";
import { gradeOptionsOf, GRADING_OPTIONS } from "./grading_options.ts";
import { print } from "./output.ts";

export const command: Command = {
  usage: "<dir> --from <solution> | --like <built-in>",
  description: `Makes an assignment. With --from, it copies your solution in, runs its functions
and programs, and writes an assignment.yaml that works as it is. With --like, it
copies a built-in assignment for you to change.

It never writes over a file.`,
  positionals: ["folder"],
  options: {
    from: { value: "PATH", help: "Your solution in Java or TypeScript: a file, folder or zip" },
    like: { value: "ID", help: "A built-in assignment, as labs list shows it" },
    support: GRADING_OPTIONS.support,
    unsandboxed: GRADING_OPTIONS.unsandboxed,
  },
  async run(args): Promise<number> {
    const [folder] = args.positionals;
    const [from, like] = [args.text("from"), args.text("like")];
    if ((from === undefined) === (like === undefined)) {
      throw new UsageError("Give either --from with your solution, or --like with a built-in id.");
    }
    if (like && args.flag("support")) throw new UsageError("--support goes only with --from.");
    const found = from ? await newFromSolution(folder, from, await gradeOptionsOf(args)) : [];
    if (like) await newLikeBuiltIn(folder, like);
    const path = /[/\\]/.test(folder) ? folder : `./${folder}`;
    const lines = [
      `Wrote ${join(folder, SPEC_FILE)}.`,
      ...found.map((line) => `  ${line}`),
      `Edit it, then run: labs validate ${/\s/.test(path) ? `"${path}"` : path}`,
    ];
    print(lines.map((line) => `${safeLine(line)}\n`).join(""));
    return 0;
  },
};
