import { RULES } from "../lib/programs/pile_nim.ts";
import { runPileNim } from "../lib/programs/extras/pile_nim.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const pileNimCommand: Command = {
  name: "pile_nim",
  summary: "Nim with four piles of sticks",
  details: RULES,
  flags: ["seed", "computer", "hints"],
  run: runPileNim,
};

if (import.meta.main) Deno.exit(runCommand(pileNimCommand, Deno.args));
