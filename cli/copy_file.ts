import { copyFileCommand } from "../lib/programs/copy_file.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(copyFileCommand, Deno.args));
