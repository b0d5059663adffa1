import { MOST_ROWS, runPascal } from "../lib/programs/pascal.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const pascalCommand: Command = {
  name: "pascal",
  summary: "Prints Pascal's triangle",
  details: `Ask for up to ${MOST_ROWS} rows at a time. 0 ends the program.`,
  run: runPascal,
};

if (import.meta.main) Deno.exit(runCommand(pascalCommand, Deno.args));
