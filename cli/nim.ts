import { runNim } from "../lib/programs/nim.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const nimCommand: Command = {
  name: "nim",
  summary: "Nim with one pile of beans, for two people",
  details: "Take turns to pick up 1, 2 or 3 beans. Whoever picks up the last bean wins.",
  run: runNim,
};

if (import.meta.main) Deno.exit(runCommand(nimCommand, Deno.args));
