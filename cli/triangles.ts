import { runTriangles } from "../lib/programs/triangles.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const trianglesCommand: Command = {
  name: "triangles",
  summary: "Classifies triangles by their sides and their angles",
  details: "Type three whole numbers, on one line or on several. 0 0 0 ends the program.",
  run: runTriangles,
};

if (import.meta.main) Deno.exit(runCommand(trianglesCommand, Deno.args));
