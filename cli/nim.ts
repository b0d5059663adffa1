import { nimCommand } from "../lib/programs/nim.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(nimCommand, Deno.args));
