/** Similar work in an out folder: finding it, and `similar.csv`. */

import { isSource } from "../intake/entry.ts";
import type { SubmittedFile } from "../intake/submission.ts";
import { decodeText } from "../intake/text.ts";
import { csvBytes, csvLine, inert } from "../reports/sheet.ts";
import type { SimilarPair } from "../reports/summary.ts";
import type { Source } from "../runners/runner.ts";
import type { Assignment } from "../spec/assignment.ts";
import { filesIn, supportOf } from "../spec/folder.ts";
import type { Manifest, Store } from "./store.ts";
import { runnable } from "./stored_work.ts";

/** Compares the stored work of the manifest's students, on the exercises that were graded. */
export async function findSimilar(
  store: Store,
  { exercises }: Manifest,
  students: string[],
  assignment: Assignment,
  support?: SubmittedFile[],
): Promise<SimilarPair[]> {
  if (students.length < 2) return [];
  const { similarPairs } = await import("./similar.ts");
  const given = [...filesIn(assignment, "starter"), ...supportOf(assignment, support)]
    .filter(({ path }) => isSource(path))
    .map(({ path, bytes }) => ({ path, text: decodeText(bytes) }));
  const sourcesOf = (id: string): Source[] =>
    (store.readResult(id)?.sources ?? []).map(({ path, text }) => ({ path, text: runnable(text) }));
  const withCode = assignment.exercises.filter(({ file }) => file);
  return similarPairs(students, sourcesOf, withCode, given)
    .filter(({ exercise }) => !exercise || exercises.some(({ id }) => id === exercise));
}

export function similarCsv(pairs: SimilarPair[]): Uint8Array {
  const rows = pairs.map((
    { sides, exercise, similarity },
  ) => [...sides.map(({ id }) => inert(id)), exercise, `${similarity}`]);
  const heading = ["submission", "other", "exercise", "similarity"];
  return csvBytes([heading, ...rows].map((cells) => `${csvLine(cells)}\n`).join(""));
}
