/** The files that students start from. */

import { UsageError } from "../core/errors.ts";
import { decodeText } from "../intake/text.ts";
import { LANGUAGES } from "../runners/languages.ts";
import type { Language } from "../runners/runner.ts";
import type { Assignment } from "../spec/assignment.ts";
import { filesIn } from "../spec/folder.ts";
import { readmeOf } from "./readme.ts";

/** What the folder's `starter/` holds: for every language at its top, and for one in its folder. */
function handWritten(assignment: Assignment, language: Language): Record<string, string> {
  const shared = filesIn(assignment, "starter")
    .filter(({ path }) => !Object.hasOwn(LANGUAGES, path.split("/")[0]));
  const files = [...filesIn(assignment, `starter/${language}`), ...shared];
  return Object.fromEntries(files.map(({ path, bytes }) => [path, decodeText(bytes)]));
}

/** The text of each file, by its name. */
export function starterFiles(assignment: Assignment, language: Language): Record<string, string> {
  if (filesIn(assignment, `starter/${language}`).length === 0) {
    throw new UsageError(`${assignment.id} has no starter/${language}.`);
  }
  return { "README.md": readmeOf(assignment, language), ...handWritten(assignment, language) };
}
