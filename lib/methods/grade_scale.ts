/** Marks as letters, on a scale of your own. */

import { requireInteger } from "../require.ts";

/** The lowest mark that earns each letter. */
export type GradeScale = Readonly<Record<string, number>>;

/**
 * The highest letter of `scale` that a mark reaches. A mark that reaches none, or is not from 0 to
 * 100, gives X.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(gradeOnScale(85, { A: 90, B: 80, F: 0 }), "B");
 * ```
 */
export function gradeOnScale(mark: number, scale: GradeScale): string {
  requireInteger("mark", mark);
  if (mark < 0 || mark > 100) return "X";
  const highestFirst = Object.keys(scale).sort((a, b) => scale[b] - scale[a]);
  return highestFirst.find((letter) => mark >= scale[letter]) ?? "X";
}
