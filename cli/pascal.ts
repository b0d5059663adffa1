import { pascalCommand } from "../lib/programs/pascal.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(pascalCommand, Deno.args));
