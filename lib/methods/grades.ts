/** Marks out of 100, as letters. */

import { requireInteger } from "../require.ts";

/**
 * The letter for a mark: A from 80, B from 70, C from 60, D from 50, F below. A mark that is not
 * from 0 to 100 gives X.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([49, 50, 80, 101].map(convertToGrade), ["F", "D", "A", "X"]);
 * ```
 */
export function convertToGrade(mark: number): string {
  requireInteger("mark", mark);
  if (mark < 0 || mark > 100) return "X";
  if (mark >= 80) return "A";
  if (mark >= 70) return "B";
  if (mark >= 60) return "C";
  if (mark >= 50) return "D";
  return "F";
}
