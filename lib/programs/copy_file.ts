/** Lab 7, CopyFile: copies any file, byte for byte. */

import { askLine } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { counted, printable } from "../terminal/words.ts";
import { causeOf, isSameFile, lookUp, replaceFile } from "./extras/files.ts";

const BUFFER_SIZE = 256 * 1024;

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

/** Copies a file in constant memory, and returns its size. Only `force` replaces a target. */
export function copyFile(source: string, target: string, force = false): number {
  const [from, to] = [lookUp(source), lookUp(target)];
  if (from === null) throw new Error("the source does not exist");
  if (from.isDirectory) throw new Error("the source is a folder");
  if (to === null) return copyToNewFile(source, target, from.mode);
  if (isSameFile(source, target)) throw new Error("they are the same file");
  if (!to.isFile) throw new Error(`the target is ${to.isDirectory ? "a folder" : "not a file"}`);
  if (!force) throw new Error("the target already exists. Use -f to replace it");
  return replaceFile(target, to.mode, (draft) => copyToNewFile(source, draft, to.mode));
}

function askPath(terminal: Terminal, question: string): string {
  let path = askLine(terminal, question);
  while (path === "") {
    terminal.write("A file's name cannot be blank.\n");
    path = askLine(terminal, question);
  }
  return path;
}

/** The CopyFile program. It asks for the names that it was not given. */
export function runCopyFile(
  names: string[],
  force: boolean,
  terminal: Terminal = defaultTerminal(),
): void {
  const source = names[0] ?? askPath(terminal, "File to copy: ");
  const target = names[1] ?? askPath(terminal, "Copy it to: ");
  let total: number;
  try {
    total = copyFile(source, target, force);
  } catch (cause) {
    const why = causeOf(cause as Error);
    throw new Error(`Cannot copy "${source}" to "${target}": ${why}.`, { cause });
  }
  terminal.write(printable(`Copied ${counted(total, "byte")} from ${source} to ${target}.`) + "\n");
}
