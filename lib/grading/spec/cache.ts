/** What is worked out from an assignment's folder, kept as JSON in the user's cache. */

import { join } from "node:path";
import { cacheRoots, claim } from "../runners/java/cache.ts";

const KEPT_MS = 180 * 24 * 3600_000;

/** It holds the solutions' answers, so no other user may enter: student code can run as one. */
function privateFolder(): string | undefined {
  for (const root of cacheRoots()) {
    try {
      const folder = join(claim(root), "assignments");
      Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
      return claim(folder);
    } catch {
      // The next place may do.
    }
  }
}

/** Undefined if the file is missing or damaged: it can be made again. */
function read<T>(path: string): T | undefined {
  try {
    return JSON.parse(Deno.readTextFileSync(path)).kept;
  } catch {
    return undefined;
  }
}

/** Also clears out what is old, since every edit of a folder leaves something behind. */
function write(folder: string, path: string, json: string): void {
  try {
    const partial = `${path}.${crypto.randomUUID()}`;
    Deno.writeTextFileSync(partial, json);
    Deno.renameSync(partial, path);
    for (const { name } of Deno.readDirSync(folder)) {
      const age = Date.now() - Deno.statSync(join(folder, name)).mtime!.getTime();
      if (age > KEPT_MS) Deno.removeSync(join(folder, name));
    }
  } catch {
    // A full or read-only cache costs only time.
  }
}

/**
 * What `make` gives, which must be plain JSON. Graders that ask at once take turns, so that it is
 * made once, and none of them ever sees half a file. What it throws is not kept.
 */
export async function kept<T>(key: string, make: () => Promise<T>): Promise<T> {
  const folder = privateFolder();
  if (!folder) return JSON.parse(JSON.stringify(await make()));
  const path = join(folder, `${key}.json`);
  const found = read<T>(path);
  if (found !== undefined) return found;
  using lock = await Deno.open(`${path}.lock`, { create: true, write: true }).catch(() => null);
  // Where there are no locks, the work is merely done twice.
  await lock?.lock(true).catch(() => {});
  const madeMeanwhile = read<T>(path);
  if (madeMeanwhile !== undefined) return madeMeanwhile;
  const json = JSON.stringify({ kept: await make() });
  write(folder, path, json);
  return JSON.parse(json).kept;
}
