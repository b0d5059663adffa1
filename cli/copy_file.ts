import { runCopyFile } from "../lib/programs/copy_file.ts";
import type { Command } from "./programs/command.ts";
import { runCommand } from "./programs/run_command.ts";

export const copyFileCommand: Command = {
  name: "copy_file",
  summary: "Copies a file, byte for byte",
  details: "It asks for any name that it is not given.",
  flags: ["force"],
  operands: ["source", "target"],
  permissions: ["--allow-read", "--allow-write"],
  run: ({ operands, force, terminal }) => runCopyFile(operands, force, terminal),
};

if (import.meta.main) Deno.exit(runCommand(copyFileCommand, Deno.args));
