/** Makes an assignment's folder, from a solution or from a built-in assignment. */

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UsageError } from "../core/errors.ts";
import { resolveId } from "../core/ids.ts";
import { readSubmission } from "../intake/read.ts";
import type { SubmittedFile } from "../intake/submission.ts";
import { openRunner } from "../runners/mod.ts";
import { builtInFolders } from "./find.ts";
import { readFolder, SPEC_FILE } from "./folder.ts";
import { writeNewFiles } from "./new_files.ts";
import type { SolutionOptions } from "./solution.ts";

const under = (name: string, files: SubmittedFile[]): Record<string, Uint8Array> =>
  Object.fromEntries(files.map(({ path, bytes }) => [`${name}/${path}`, bytes]));

/** Files that were there already would become part of the assignment. */
function requireRoom(folder: string, names: string[]): void {
  const taken = names.find((name) => existsSync(join(folder, name)));
  if (!taken) return;
  throw new UsageError(`Nothing was written: ${folder} already has ${taken}. Name another folder.`);
}

/** Gives a line for each thing that was found in the solution. */
export async function newFromSolution(
  folder: string,
  from: string,
  { support = [], unsandboxed = false }: SolutionOptions,
): Promise<string[]> {
  const isInPlace = resolve(from) === resolve(folder, "solution");
  requireRoom(folder, isInPlace ? [SPEC_FILE] : [SPEC_FILE, "solution"]);
  const solution = await readSubmission(from);
  const { runner } = await openRunner(solution, { support, unsandboxed });
  if (!runner) throw new UsageError(`${from} has no Java or TypeScript file.`);
  try {
    const { draftOf } = await import("./draft.ts");
    const { text, summary } = await draftOf(runner, basename(resolve(folder)));
    writeNewFiles(folder, {
      [SPEC_FILE]: text,
      ...isInPlace ? {} : under("solution", solution.files),
      ...under("support", support),
    });
    return summary;
  } finally {
    await runner.close();
  }
}

export async function newLikeBuiltIn(folder: string, name: string): Promise<void> {
  const builtIn = builtInFolders();
  const home = builtIn.get(resolveId("built-in assignment", name, [...builtIn.keys()]))!;
  requireRoom(folder, [SPEC_FILE, "solution", "starter"]);
  const { files } = await readFolder(home);
  writeNewFiles(
    folder,
    Object.fromEntries(files.map((file) => [file.path, file.bytes])),
  );
}
