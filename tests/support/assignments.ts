/** The built-in assignments, loaded once. */

import type { Assignment } from "../../lib/grading/spec/assignment.ts";
import { builtInFolders, loadBuiltIn } from "../../lib/grading/spec/find.ts";
import { filesIn } from "../../lib/grading/spec/folder.ts";
import { hasPermissions } from "./needs.ts";

/** Empty without permissions, so a test that uses it needs them. */
export const ASSIGNMENTS: Assignment[] = hasPermissions
  ? await Promise.all([...builtInFolders().keys()].map(loadBuiltIn))
  : [];

export function builtIn(id: string): Assignment {
  return ASSIGNMENTS.find((assignment) => assignment.id === id)!;
}

/** The documents that a starter gives students to fill in. */
export function blankDocuments(id: string): Record<string, Uint8Array> {
  const documents = filesIn(builtIn(id), "starter").filter(({ path }) => !path.includes("/"));
  return Object.fromEntries(documents.map(({ path, bytes }) => [path, bytes]));
}
