import { runFactors } from "../lib/programs/factors.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const factorsCommand: Command = {
  name: "factors",
  summary: "The prime factors of each number that you type",
  details: "A number less than 1 ends the program.",
  run: runFactors,
};

if (import.meta.main) Deno.exit(runCommand(factorsCommand, Deno.args));
