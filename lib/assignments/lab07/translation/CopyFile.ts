// Copies a file, byte for byte. It never replaces one. Run it with: deno run -RW CopyFile.ts

import { askLine } from "./Keyboard.ts";

/** Asks for the names that it was not given. */
export function main(): void {
  const source = Deno.args[0] ?? askLine("File to copy:");
  const target = Deno.args[1] ?? askLine("Copy it to:");
  try {
    if (!Deno.statSync(source).isFile) throw new Error(`${source} is not a file`);
    Deno.openSync(target, { write: true, createNew: true }).close();
    Deno.copyFileSync(source, target);
    console.log(`Copied ${Deno.statSync(target).size} bytes from ${source} to ${target}.`);
  } catch (error) {
    console.error(`Cannot copy: ${(error as Error).message}.`);
    Deno.exit(1);
  }
}

if (import.meta.main) main();
