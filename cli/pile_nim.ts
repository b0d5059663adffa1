import { pileNimCommand } from "../lib/programs/pile_nim.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(pileNimCommand, Deno.args));
