import { runNim2 } from "../lib/programs/extras/nim2.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const nim2Command: Command = {
  name: "nim2",
  summary: "Nim with one pile of beans, against a person or the computer",
  details: "Take turns to pick up 1, 2 or 3 beans. Whoever picks up the last bean wins.\n" +
    "With 1 player, the computer picks at random unless told otherwise.",
  flags: ["seed", "computer", "hints"],
  run: runNim2,
};

if (import.meta.main) Deno.exit(runCommand(nim2Command, Deno.args));
