/** Whether a student's number is the solution's, rounded in the student's own way. */

import type { Printed } from "../../../reading/answers/numbers.ts";

export interface Tolerance {
  /** The solution's decimal places. */
  places: number;
  within?: number;
}

/** `slip`: one off in the last place, as a tie rounded the other way is, and a lost cent too. */
export type Closeness = "same" | "slip" | "different";

/** The error of a Java `float` after a few sums, as a share of the number. */
const FLOAT_ERROR = 1e-6;

/** The places that a program rounds to. It may drop the zeros that end a number. */
export const placesShown = (numbers: Iterable<Printed>): number =>
  [...numbers].reduce((most, { places }) => Math.max(most, places), 1);

export function closeness(
  { value: read, text, dashed }: Printed,
  shown: number,
  expected: number,
  { places, within = 0 }: Tolerance,
): Closeness {
  // Before a whole number, a dot with no digit to its left is only a dot.
  const value = places === 0 && /^\.\d+$/.test(text) ? Number(text.slice(1)) : read;
  const gap = Math.abs((dashed && expected < 0 ? -value : value) - expected);
  const size = Math.abs(expected);
  const noise = shown > 3 || places > 3 ? Math.max(10, size) * FLOAT_ERROR : 1e-9 + size * 1e-15;
  if (gap <= within + noise) return "same";
  if (places === 0) return "different";
  const half = (digits: number): number => 0.5 * 10 ** -digits;
  if (shown === places) return gap <= 2 * half(places) + noise ? "slip" : "different";
  const allowed = half(places) + (shown < places ? half(shown) : 0);
  return gap <= allowed + noise ? "same" : "different";
}

/** Whether a number is what a fraction such as two thirds rounds to. That is never a tie. */
function isRecurring(expected: number, places: number): boolean {
  return [3, 6, 7, 9].some((parts) => {
    const exact = Math.round(Math.abs(expected) * parts) / parts;
    const lost = Math.abs(expected) - exact;
    return lost > 1e-9 && lost < 0.49 * 10 ** -places;
  });
}

export interface Slip {
  printed: number;
  expected: number;
  /** Whether the solution's number could be rounded either way. Null where that is unknown. */
  isTie: boolean | null;
}

/** What the slips that are not known ties come to, among so many numbers. */
export function judgeSlips(slips: Slip[], among: number, places: number): Closeness | "unsure" {
  const open = slips.filter(({ isTie }) => !isTie);
  if (open.length === 0) return "same";
  const lower = open.filter(({ printed, expected }) => Math.abs(printed) < Math.abs(expected));
  if (open[0].isTie === false) {
    // Slips both ways come of rounding along the way, which a teacher may allow.
    return lower.length === 0 || lower.length === open.length ? "different" : "unsure";
  }
  const recurring = lower.filter(({ expected }) => isRecurring(expected, places));
  if (recurring.length >= 2 && recurring.length * 2 > open.length) return "different";
  const share = open.length / among;
  return share <= 0.12 ? "same" : share > 0.3 ? "different" : "unsure";
}
