import { RULES } from "../lib/programs/coin_strip.ts";
import { runCoinStrip } from "../lib/programs/extras/coin_strip.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const coinStripCommand: Command = {
  name: "coin_strip",
  summary: "The Silver Dollar Game, on a random strip of coins",
  details: RULES,
  flags: ["seed", "computer", "hints"],
  run: runCoinStrip,
};

if (import.meta.main) Deno.exit(runCommand(coinStripCommand, Deno.args));
