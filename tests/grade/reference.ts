/** The reference solutions, staged as though a student had handed them in. */

import type { Assignment } from "../../lib/grading/spec/assignment.ts";
import { relativeImports } from "../../lib/grading/intake/imports.ts";
import { fingerprintOf } from "../../lib/grading/intake/read.ts";
import type { Submission } from "../../lib/grading/intake/submission.ts";

const ROOT = new URL("../../", import.meta.url);

/** Each program's entry script, `mod.ts` for the functions, and all that those import. */
export function stageReference({ exercises }: Assignment): Submission {
  const starts = exercises
    .filter(({ checks }) => checks.some(({ kind }) => kind === "behaviour"))
    .map(({ id, program }) => program ? `cli/${id.replaceAll("-", "_")}.ts` : "mod.ts");
  const found = new Set(starts.map((path) => new URL(path, ROOT).href));
  for (const href of found) {
    const code = Deno.readTextFileSync(new URL(href)).replace(/^\s*\/?\*.*/gm, "");
    for (const specifier of relativeImports(code)) found.add(new URL(specifier, href).href);
  }
  const files = [...found].sort().map((href) => ({
    path: href.slice(ROOT.href.length),
    bytes: Deno.readFileSync(new URL(href)),
  }));
  return { id: "reference", files, notes: [], late: false, fingerprint: fingerprintOf(files) };
}
