import { numberCommand } from "../lib/programs/number.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(numberCommand, Deno.args));
