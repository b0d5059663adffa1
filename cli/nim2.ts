import { nim2Command } from "../lib/programs/nim2.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(nim2Command, Deno.args));
