/** Question 5: the length of a vector, and four expressions that use it. */

import { norm } from "cs1-labs";
import { type Check, comparisonWith, type Subject } from "cs1-labs/unstable-authoring";

type Vector = [x: number, y: number, z: number];

const subject: Subject<Vector> = {
  name: "norm",
  parameters: ["x", "y", "z"],
  reference: norm,
  tolerance: 1e-9,
};

const vectorsOf = (values: number[]): Vector[] =>
  values.flatMap((z) => values.flatMap((y) => values.map((x): Vector => [x, y, z])));

const FORMULA = "Square each of x, y and z, add the squares, and take the square root of the sum.";

const compare = comparisonWith(subject);

export const normChecks: Check[] = [
  compare("whole-numbers", "Is right when the result is a whole number", 2, {
    calls: [[0, 0, 0], [2, 0, 0], [0, 2, 0], [0, 0, 2], [3, 4, 0], [1, 2, 2], [2, 3, 6], [
      12,
      4,
      3,
    ]],
    hint: `${FORMULA} Note that ^ does not raise to a power, and that 1 / 2 is 0 in Java.`,
  }),
  compare("fractions", "Keeps the full precision of a double", 2, {
    calls: [...vectorsOf([1, 0.5, 2.25]), [0.001, 0.002, 0.003], [1e5, 2e5, 3e5], [
      1e9,
      1,
      1e9,
    ]],
    hint: `${FORMULA} Use doubles throughout, and round nothing.`,
  }),
  compare("negatives", "Is right for negative values", 1, {
    calls: [[-2, 0, 0], [0, -2, 0], [0, 0, -2], [-1, 2, 2], [2, -3, 6], [-12, -4, -3]],
    hint: `${FORMULA} The square of a negative number is positive.`,
  }),
];
