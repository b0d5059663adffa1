/** Makes the zip that a teacher uploads to Gradescope. */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync, type Zippable, zipSync } from "fflate";
import { UsageError } from "../core/errors.ts";
import type { GradeOptions } from "../grade.ts";
import { itemsOf } from "../intake/folder.ts";
import { LIMITS } from "../intake/limits.ts";
import { causeOf } from "../intake/read.ts";
import { ungradedResults } from "../reports/gradescope.ts";
import type { Assignment } from "../spec/assignment.ts";
import { pointsOf } from "../spec/rubric.ts";
import { LAYOUT, type Settings } from "./layout.ts";

const SCRIPTS = ["setup.sh", "run_autograder"];
/** From the project's root. An installation may lack the last two, and works without them. */
const GRADER_PATHS = ["lib", "mod.ts", "deno.json", "deno.lock", "LICENSE"];

/** A zip's number for the system whose file modes it stores. */
const UNIX = 3;
const UNFINISHED = "it did not start, or it ran out of time or memory.";

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const json = (data: unknown): Uint8Array => encode(`${JSON.stringify(data, null, 2)}\n`);
const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function filesAt(root: string, path: string): string[] {
  if (!existsSync(join(root, path))) return [];
  if (!Deno.statSync(join(root, path)).isDirectory) return [path];
  return itemsOf(join(root, path))
    .filter(({ name }) => !name.startsWith("."))
    .flatMap(({ name }) => filesAt(root, `${path}/${name}`));
}

/** The same inputs give the same bytes. Throws a `UsageError` if the rubric does not fit. */
export function autograderZip(
  assignment: Assignment,
  { rubric, support = [] }: Pick<GradeOptions, "rubric" | "support"> = {},
): { zip: Uint8Array; points: number } {
  const points = [...pointsOf(assignment, rubric).values()].reduce((a, b) => a + b, 0);
  const entries: Zippable = {};
  const add = (path: string, bytes: Uint8Array, mode = 0o100644): void => {
    entries[path] = [bytes, { os: UNIX, attrs: mode << 16, mtime: new Date(2000, 0, 1) }];
  };
  for (const name of SCRIPTS) {
    // A checkout on Windows may have line ends that bash cannot read.
    add(name, encode(Deno.readTextFileSync(beside(name)).replaceAll("\r\n", "\n")), 0o100755);
  }
  add(LAYOUT.settings, json({ version: 1, assignment: assignment.id } satisfies Settings));
  add(LAYOUT.unfinished, json(ungradedResults("grader", UNFINISHED)));
  for (const { path, bytes } of assignment.files) add(`${LAYOUT.assignment}/${path}`, bytes);
  if (rubric) add(LAYOUT.rubric, json(rubric));
  for (const { path, bytes } of support) add(`${LAYOUT.support}/${path}`, bytes);
  const root = beside("../../../");
  for (const path of GRADER_PATHS.flatMap((path) => filesAt(root, path))) {
    add(`${LAYOUT.grader}/${path}`, Deno.readFileSync(join(root, path)));
  }
  return { zip: zipSync(entries), points };
}

function isAutograder(path: string): boolean {
  try {
    const { isFile, size } = Deno.statSync(path);
    if (!isFile || size > LIMITS.zipBytes) return false;
    let found = false;
    unzipSync(Deno.readFileSync(path), {
      filter({ name }): boolean {
        found ||= name === `${LAYOUT.grader}/lib/grading/gradescope/autograder.ts`;
        return false;
      },
    });
    return found;
  } catch {
    return false;
  }
}

/** Replaces an earlier autograder of ours, but no other file: it might be the class's download. */
export function saveAutograder(path: string, zip: Uint8Array): void {
  if (existsSync(path) && !isAutograder(path)) {
    throw new UsageError(
      `${path} exists, and is not an autograder that labs wrote. Name a new file, such as ` +
        "autograder.zip.",
    );
  }
  const partial = `${path}.${Deno.pid}.part`;
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(partial, zip);
    Deno.renameSync(partial, path);
  } catch (error) {
    if (existsSync(partial)) Deno.removeSync(partial);
    throw new UsageError(`Cannot write ${path}. ${causeOf(error)}`);
  }
}
