/** Writes new files into a folder: all of them or none, and never over anything. */

import { dirname, join } from "node:path";
import { UsageError } from "../core/errors.ts";
import { listed } from "../core/words.ts";
import { causeOf } from "../intake/read.ts";

/** A link counts, even one that leads nowhere. */
function isTaken(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

export function writeNewFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  const taken = Object.keys(files).filter((name) => isTaken(join(folder, name)));
  if (taken.length > 0) {
    const list = listed(taken);
    throw new UsageError(
      `Nothing was written: ${folder} already has ${list}. Name another folder.`,
    );
  }
  const written: string[] = [];
  try {
    if (isTaken(folder) && !Deno.statSync(folder).isDirectory) {
      throw new Error("It is a file, not a folder.");
    }
    Deno.mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      const path = join(folder, name);
      Deno.mkdirSync(dirname(path), { recursive: true });
      const mode = typeof text === "string" && text.startsWith("#!") ? 0o777 : 0o666;
      Deno.openSync(path, { write: true, createNew: true, mode }).close();
      written.push(path);
      Deno.writeFileSync(path, typeof text === "string" ? new TextEncoder().encode(text) : text);
    }
  } catch (error) {
    for (const path of written) Deno.removeSync(path);
    throw new UsageError(`Nothing was written to ${folder}. ${causeOf(error)}`);
  }
}
