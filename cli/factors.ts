import { factorsCommand } from "../lib/programs/factors.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(factorsCommand, Deno.args));
