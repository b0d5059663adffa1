/** Lab 7, CopyFile: copies any file, byte for byte. */

import { askUntilValid, refuse } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import { counted, printable } from "../terminal/words.ts";
import type { Command, CommandOptions } from "./command.ts";

const BUFFER_SIZE = 256 * 1024;

/** What a path leads to, or null when nothing is there. */
function lookUp(path: string): Deno.FileInfo | null {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

/** Whether two names, perhaps through a link, lead to one existing file. */
function isSameFile(a: string, b: string): boolean {
  const [first, second] = [Deno.statSync(a), Deno.statSync(b)];
  if (Number.isSafeInteger(first.ino) && first.ino !== 0) {
    return first.dev === second.dev && first.ino === second.ino;
  }
  return Deno.realPathSync(a) === Deno.realPathSync(b);
}

/** Copies to a file that does not exist yet, and counts the bytes. A failure leaves no file. */
function copyToNewFile(source: string, target: string, mode: number | null): number {
  using from = Deno.openSync(source);
  const to = Deno.openSync(target, { write: true, createNew: true, mode: (mode ?? 0o666) & 0o777 });
  const buffer = new Uint8Array(BUFFER_SIZE);
  let total = 0;
  try {
    for (let count = from.readSync(buffer); count !== null; count = from.readSync(buffer)) {
      // One write may take only part of what it is given.
      for (let done = 0; done < count;) done += to.writeSync(buffer.subarray(done, count));
      total += count;
    }
  } catch (error) {
    to.close();
    Deno.removeSync(target);
    throw error;
  }
  to.close();
  return total;
}

/** Copies beside the target and then renames, so that a failure leaves the old target whole. */
function copyOverFile(source: string, target: string, mode: number | null): number {
  const real = Deno.realPathSync(target);
  const draft = real.replace(/[^/\\]*$/, `.copy-${crypto.randomUUID()}`);
  const total = copyToNewFile(source, draft, mode);
  try {
    if (mode !== null && Deno.build.os !== "windows") Deno.chmodSync(draft, mode & 0o777);
    Deno.renameSync(draft, real);
  } catch (error) {
    Deno.removeSync(draft);
    throw error;
  }
  return total;
}

/** Copies a file in constant memory, and returns its size. Only `force` replaces a target. */
export function copyFile(source: string, target: string, force = false): number {
  const [from, to] = [lookUp(source), lookUp(target)];
  if (from === null) throw new Error("the source does not exist");
  if (from.isDirectory) throw new Error("the source is a folder");
  if (to === null) return copyToNewFile(source, target, from.mode);
  if (isSameFile(source, target)) throw new Error("they are the same file");
  if (!to.isFile) throw new Error(`the target is ${to.isDirectory ? "a folder" : "not a file"}`);
  if (!force) throw new Error("the target already exists. Use -f to replace it");
  return copyOverFile(source, target, to.mode);
}

/** The cause of a failure, without the system's codes and the name of our draft. */
function causeOf(error: Error): string {
  if (error.name === "NotCapable") return "Deno needs --allow-read and --allow-write for this";
  if (error.name === "NotFound") return "the target's folder does not exist";
  if (error.name === "AlreadyExists") return "the target is a link that leads nowhere";
  return error.message.replace(/ \(os error \d+\).*/s, "");
}

/** The CopyFile program. It asks for the names that it was not given. */
function runCopyFile({ terminal = defaultTerminal(), operands, force }: CommandOptions): void {
  const askPath = (question: string): string =>
    askUntilValid(terminal, question, (path) => path || refuse("A file's name cannot be blank."));
  const source = operands[0] ?? askPath("File to copy: ");
  const target = operands[1] ?? askPath("Copy it to: ");
  let total: number;
  try {
    total = copyFile(source, target, force);
  } catch (cause) {
    throw new Error(`Cannot copy "${source}" to "${target}": ${causeOf(cause as Error)}.`, {
      cause,
    });
  }
  terminal.write(printable(`Copied ${counted(total, "byte")} from ${source} to ${target}.`) + "\n");
}

export const copyFileCommand: Command = {
  name: "copy_file",
  summary: "Copies a file, byte for byte",
  details: "It asks for any name that it is not given.",
  flags: ["force"],
  operands: ["source", "target"],
  permissions: ["--allow-read", "--allow-write"],
  run: runCopyFile,
};
