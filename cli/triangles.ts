import { trianglesCommand } from "../lib/programs/triangles.ts";
import { runCommand } from "../lib/programs/run_command.ts";

if (import.meta.main) Deno.exit(runCommand(trianglesCommand, Deno.args));
