/** `labs run`: the entry scripts, by name. */

import { PROGRAMS } from "../programs/catalogue.ts";
import { runCommand } from "../programs/run_command.ts";
import { type Command, helpTable } from "./command.ts";

const names = PROGRAMS.map(({ name }) => name);

export const command: Command = {
  usage: "<program> [...]",
  description: `Runs a reference program. For its own options: labs run <program> --help

Programs:
${helpTable(PROGRAMS.map(({ name, summary }) => [name, summary])).trimEnd()}`,
  positionals: ["program"],
  options: {},
  passesOn: true,
  async run({ positionals: [spelling, ...words] }): Promise<number> {
    const name = names.includes(spelling)
      ? spelling
      : (await import("../../lib/grading/core/ids.ts")).resolveId("program", spelling, names);
    return runCommand(PROGRAMS[names.indexOf(name)], words, `labs run ${name}`);
  },
};
