/** `labs run`: the entry scripts, by name. */

import { PROGRAMS } from "../programs/catalogue.ts";
import { runCommand } from "../programs/run_command.ts";
import { type Command, helpTable } from "./command.ts";

const names = PROGRAMS.map(({ name }) => name);

export const command: Command = {
  usage: "<program> [...] | <assignment> <exercise>",
  description: `Runs a reference program. For its own options: labs run <program> --help
With an assignment and one of its games, plays that game by its rules.

Programs:
${helpTable(PROGRAMS.map(({ name, summary }) => [name, summary])).trimEnd()}`,
  positionals: ["program"],
  options: {},
  passesOn: true,
  async run({ positionals: [spelling, ...words] }): Promise<number> {
    if (!names.includes(spelling)) {
      const code = await (await import("./run_game.ts")).runGame(spelling, words, names);
      if (code !== null) return code;
    }
    const name = names.includes(spelling)
      ? spelling
      : (await import("../../lib/grading/core/ids.ts")).resolveId("program", spelling, names);
    return runCommand(PROGRAMS[names.indexOf(name)], words, `labs run ${name}`);
  },
};
