/** Question 6: whether a number is the square of an integer. */

import type { Exercise } from "../../grading/checks/check.ts";
import { each, range } from "../../grading/checks/functions/calls.ts";
import { comparisonWith } from "../../grading/checks/functions/compare.ts";
import {
  HUGE_SQUARE_CALLS,
  isSquareSubject as subject,
  LARGE_SQUARE_CALLS,
  SMALL_SQUARE_CALLS,
  squareHint as hint,
} from "../squares.ts";

const compare = comparisonWith(subject);

export const isSquareExercise: Exercise = {
  id: "is-square",
  title: "The method isSquare",
  points: 5,
  file: "Methods",
  solution: "lib/methods/squares.ts",
  checks: [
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
  ],
};
