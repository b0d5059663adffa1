import { coinStripCommand } from "../lib/programs/coin_strip.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(coinStripCommand, Deno.args));
