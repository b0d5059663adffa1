/** A working folder on disk, for a host that has none in memory. */

import { dirname, join } from "node:path";
import { runAsUser } from "./run_as.ts";
import type { RunnerInput } from "./runner.ts";

/** Only the user who runs students' code may enter it. */
export async function makeScratch(prefix: string): Promise<string> {
  const user = runAsUser();
  const folder = await Deno.makeTempDir({ prefix });
  if (user) await Deno.chown(folder, user.uid, user.gid);
  return await Deno.realPath(folder);
}

/** Of two files with one path, the first is kept. A path that leads elsewhere is left out. */
export async function writeFiles(folder: string, files: RunnerInput["files"]): Promise<void> {
  const user = runAsUser();
  for (const { path, bytes } of files) {
    if (path.split(/[/\\]/).includes("..")) continue;
    const file = join(folder, path);
    try {
      await Deno.mkdir(dirname(file), { recursive: true });
      await Deno.writeFile(file, bytes, { createNew: true });
      for (let made = file; user && made !== folder; made = dirname(made)) {
        await Deno.chown(made, user.uid, user.gid);
      }
    } catch {
      // Its name is taken, or not allowed here. A program that needs the file will say so.
    }
  }
}
