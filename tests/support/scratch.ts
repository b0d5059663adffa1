/** Folders that a test makes and throws away. */

import { join } from "node:path";
import { writeFiles } from "./class.ts";
import type { Files } from "./hand_ins.ts";

export interface Scratch extends Disposable {
  path(...names: string[]): string;
  write(files: Files): void;
  read(name: string): string;
}

/** Its name has a space and an accent, as real folders do. */
export function scratch(files: Files = {}): Scratch {
  const folder = Deno.makeTempDirSync({ prefix: "labs tést " });
  writeFiles(folder, files);
  return {
    path: (...names) => join(folder, ...names),
    write: (more) => writeFiles(folder, more),
    read: (name) => Deno.readTextFileSync(join(folder, name)),
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

/** Every file under a folder, hidden ones included, with its text. */
export function snapshot(folder: string, prefix = ""): Record<string, string> {
  return Object.fromEntries(
    [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
      isDirectory
        ? Object.entries(snapshot(join(folder, name), `${prefix}${name}/`))
        : [[prefix + name, Deno.readTextFileSync(join(folder, name))]]
    ),
  );
}
