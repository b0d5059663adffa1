/** The files that students start from. */

import { findAssignment } from "../../assignments/mod.ts";
import type { Language } from "../runners/runner.ts";
import { coinstripStarter } from "./coinstrip.ts";
import { ex5_9Starter } from "./ex5_9.ts";
import { javaFiles } from "./java.ts";
import { lab07Starter } from "./lab07.ts";
import { readmeOf } from "./readme.ts";
import type { Starter } from "./starter.ts";
import { typeScriptFiles } from "./typescript.ts";

const STARTERS: Record<string, Starter> = {
  "lab07": lab07Starter,
  "coinstrip": coinstripStarter,
  "ex5-9": ex5_9Starter,
};

/** The text of each file, by its name. */
export function starterFiles(assignmentId: string, language: Language): Record<string, string> {
  const assignment = findAssignment(assignmentId);
  const starter = STARTERS[assignment.id];
  return Object.assign(
    { "README.md": readmeOf(assignment, starter, language) },
    ...starter.sources.map(language === "java" ? javaFiles : typeScriptFiles),
    starter.documents,
  );
}
