/** `labs run`: the entry scripts, by name. */

import { resolveId } from "../../lib/grading/ids.ts";
import { PROGRAMS } from "../../lib/programs/catalogue.ts";
import { runCommand } from "../../lib/programs/run_command.ts";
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
  run({ positionals: [spelling, ...words] }): Promise<number> {
    const name = resolveId("program", spelling, names);
    return Promise.resolve(runCommand(PROGRAMS[names.indexOf(name)], words, `labs run ${name}`));
  },
};
