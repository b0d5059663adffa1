/** Finds the pairs of students whose code is alike in ways that the rest of the class's is not. */

import { compareText } from "../intake/entry.ts";
import { extensionOf } from "../intake/names.ts";
import type { SimilarPair, SimilarSide } from "../reports/summary.ts";
import type { Source } from "../runners/runner.ts";
import { type CodeExercise, everyHash, partsOf } from "./code_prints.ts";

/** A pair is listed when it shares this much of the shorter, and this many fingerprints. */
const LEAST_SIMILARITY = 0.8;
const LEAST_SHARED = 25;

/** A fingerprint is common when more students have it than this: a quarter, within bounds. */
const mostHolders = (students: number): number => Math.min(Math.max(students / 4, 3), 25);

/** One student's code for one exercise. */
interface Piece {
  student: string;
  exercise: string;
  /** Its place among the student's parts. */
  part: number;
  isJava: boolean;
  hashes: Int32Array;
}

/** For each fingerprint that is not common, the pieces that have it. */
function holdersOf(pieces: Piece[]): Map<number, number[]> {
  const studentsIn = (some: Piece[]): number => new Set(some.map(({ student }) => student)).size;
  const limits = [false, true].map((isJava) =>
    mostHolders(studentsIn(pieces.filter((piece) => piece.isJava === isJava)))
  );
  // Sorted numbers take a fraction of the memory of a list for every fingerprint.
  const entries = new Float64Array(pieces.reduce((sum, { hashes }) => sum + hashes.length, 0));
  let filled = 0;
  pieces.forEach(({ hashes }, index) => {
    for (const hash of hashes) entries[filled++] = hash * pieces.length + index;
  });
  entries.sort();
  const holders = new Map<number, number[]>();
  for (let at = 0; at < entries.length;) {
    const hash = Math.floor(entries[at] / pieces.length);
    const own: number[] = [];
    while (entries[at] < (hash + 1) * pieces.length) own.push(entries[at++] % pieces.length);
    if (own.length < 2) continue;
    const isCommon = studentsIn(own.map((index) => pieces[index])) >
      limits[Number(pieces[own[0]].isJava)];
    holders.set(hash, isCommon ? [] : own);
  }
  return holders;
}

/**
 * The pairs worth a look, the most similar first. Code that is in the `given` files counts for
 * nothing. Only fingerprints are kept in memory, so `sourcesOf` may be asked more than once.
 */
export function similarPairs(
  students: string[],
  sourcesOf: (student: string) => Source[],
  exercises: CodeExercise[],
  given: Source[],
): SimilarPair[] {
  const ignored = everyHash(given);
  const pieces = students.flatMap((student) =>
    partsOf(sourcesOf(student), exercises).map(({ exercise, prints }, part): Piece => ({
      student,
      exercise,
      part,
      isJava: extensionOf(prints[0].path) === "java",
      hashes: Int32Array.from(new Set(prints.map(({ hash }) => hash)).difference(ignored)),
    }))
  );
  const holders = holdersOf(pieces);
  for (const piece of pieces) {
    piece.hashes = piece.hashes.filter((hash) => holders.get(hash)?.length !== 0);
  }

  const sideOf = ({ student, part }: Piece, other: Piece): SimilarSide => {
    const theirs = new Set(other.hashes);
    const passages: SimilarSide["passages"] = [];
    for (const { hash, path, from, to } of partsOf(sourcesOf(student), exercises)[part].prints) {
      if (!theirs.has(hash)) continue;
      const last = passages.at(-1);
      if (last?.path === path && from <= last.to + 1) last.to = to;
      else passages.push({ path, from, to });
    }
    return { id: student, passages };
  };
  const found = pieces.flatMap((piece, index) => {
    const counts = new Map<number, number>();
    for (const hash of piece.hashes) {
      for (const other of holders.get(hash) ?? []) {
        if (other > index) counts.set(other, (counts.get(other) ?? 0) + 1);
      }
    }
    return [...counts].flatMap(([at, shared]) => {
      const other = pieces[at];
      const similarity = shared / Math.min(piece.hashes.length, other.hashes.length);
      const exercise = piece.exercise || other.exercise;
      const isPair = other.student !== piece.student && (other.exercise || exercise) === exercise;
      return isPair && shared >= LEAST_SHARED && similarity >= LEAST_SIMILARITY
        ? [{ piece, other, exercise, similarity, shared }]
        : [];
    });
  }).sort((a, b) =>
    b.similarity - a.similarity || b.shared - a.shared ||
    compareText(a.piece.student, b.piece.student)
  );
  const byPair = Map.groupBy(found, (f) => `${f.piece.student}/${f.other.student}/${f.exercise}`);
  return [...byPair.values()].map(([{ piece, other, exercise, similarity }]) => ({
    exercise,
    similarity: Math.round(similarity * 100) / 100,
    sides: [sideOf(piece, other), sideOf(other, piece)],
  }));
}
