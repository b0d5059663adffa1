import { runNumber } from "../lib/programs/number.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const numberCommand: Command = {
  name: "number",
  summary: "The primes up to a number, whether it is a square, and its digits",
  details: "It asks for one number, from 2 to 100,000,000.",
  run: runNumber,
};

if (import.meta.main) Deno.exit(runCommand(numberCommand, Deno.args));
