/** Question 6: whether a number is the square of an integer. */

import { type Check, comparisonWith, each, range } from "cs1-labs/unstable-authoring";
import {
  HUGE_SQUARE_CALLS,
  isSquareSubject as subject,
  LARGE_SQUARE_CALLS,
  SMALL_SQUARE_CALLS,
  squareHint as hint,
} from "./squares.ts";

const compare = comparisonWith(subject);

export const isSquareChecks: Check[] = [
  compare("small", "Tells squares from other numbers", 5, {
    calls: SMALL_SQUARE_CALLS,
    hint,
  }),
  compare("zero-and-one", "Counts 0 and 1 as squares", 2, {
    calls: each([0, 1]),
    contrast: each([2, 3, 7, 15]),
    hint,
  }),
  compare("negatives", "Counts no negative number as a square", 1, {
    calls: each([...range(1, 30).map((n) => -n), -100]),
    contrast: each([36, 4, 9, 100]),
    big: each([-1000000, -(2 ** 31)]),
    hint,
  }),
  compare("large", "Is exact for large numbers", 2, {
    calls: LARGE_SQUARE_CALLS,
    big: HUGE_SQUARE_CALLS,
    hint,
  }),
];
