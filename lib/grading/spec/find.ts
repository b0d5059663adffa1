/** Finds the assignment that a person names: one that comes with labs, or a folder of their own. */

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, UsageError } from "../core/errors.ts";
import { idKey, resolveId } from "../core/ids.ts";
import { statOf } from "../runners/java/jdk.ts";
import type { Assignment } from "./assignment.ts";
import { type AssignmentFolder, readFolder, SPEC_FILE } from "./folder.ts";
import type { SolutionOptions } from "./solution.ts";

const BUILT_IN = new URL("../../assignments/", import.meta.url);

/** The folder of each assignment that comes with labs, by id, in the course's order. */
export function builtInFolders(): Map<string, string> {
  const folders: Record<string, string> = JSON.parse(
    Deno.readTextFileSync(new URL("index.json", BUILT_IN)),
  );
  const root = fileURLToPath(BUILT_IN);
  return new Map(Object.entries(folders).map(([id, name]) => [id, join(root, name)]));
}

/** The checks are loaded only here, so that a student's code can be started before them. */
export async function withChecks(
  folder: AssignmentFolder,
  options?: SolutionOptions,
): Promise<Assignment> {
  return await (await import("./assignment.ts")).assignmentOf(folder, options);
}

/** One that comes with labs, by its exact id, whatever folders are at hand. */
export async function loadBuiltIn(id: string): Promise<Assignment> {
  return await withChecks(await readFolder(builtInFolders().get(id)!, id));
}

function builtInId(name: string, ids: string[]): string {
  try {
    return resolveId("assignment", name, ids);
  } catch (error) {
    throw new UsageError(`${messageOf(error)} For one of your own, give its folder's path.`);
  }
}

/** Reads the assignment with a built-in id, or at a path. It runs none of the folder's code. */
export async function findFolder(nameOrPath: string): Promise<AssignmentFolder> {
  const builtIn = builtInFolders();
  const ids = [...builtIn.keys()];
  const isPath = /[/\\]/.test(nameOrPath) ||
    statOf(nameOrPath) && !ids.map(idKey).includes(idKey(nameOrPath));
  if (isPath) return await readFolder(nameOrPath);
  // Such a folder may be the teacher's own copy, or may have come in a student's hand-in.
  if (statOf(join(nameOrPath, SPEC_FILE))) {
    throw new UsageError(
      `"${nameOrPath}" is both a built-in assignment and a folder here. Write ./${nameOrPath} ` +
        "for the folder, or run the command from another place for the built-in one.",
    );
  }
  const id = builtInId(nameOrPath, ids);
  return await readFolder(builtIn.get(id)!, id);
}

/** Throws a `UsageError` for a bad folder. The options say how its solution is run. */
export async function loadAssignment(
  nameOrPath: string,
  options: SolutionOptions = {},
): Promise<Assignment> {
  return await withChecks(await findFolder(nameOrPath), options);
}
