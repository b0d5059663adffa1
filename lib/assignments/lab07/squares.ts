/** What `isSquare` is tried on. */

import { isSquare } from "cs1-labs";
import { each, MAX_INT, range, type Subject } from "cs1-labs/unstable-authoring";

export const isSquareSubject: Subject<[number]> = {
  name: "isSquare",
  parameters: ["n"],
  reference: isSquare,
};

const around = (root: number): number[] => [root ** 2 - 1, root ** 2, root ** 2 + 1];

/** From 2 up. */
export const SMALL_SQUARE_CALLS = each(range(2, 410));

/** Squares and their neighbours, which a rounded root or a `float` takes for squares too. */
export const LARGE_SQUARE_CALLS = each([32, 50, 100, 101].flatMap(around));

export const HUGE_SQUARE_CALLS = each([
  ...[317, 1000, 1001, 4097, 10000, 32768, 46340].flatMap(around),
  MAX_INT,
]);

/** Why `n` is a square, or is not. */
export function squareHint(n: number): string {
  if (n < 0) return "No integer has a negative square.";
  const root = Math.floor(Math.sqrt(n));
  return isSquare(n)
    ? `${root} * ${root} is ${n}. Does your method try ${root}?`
    : `${n} lies between ${root} * ${root} and ${root + 1} * ${root + 1}. Multiply a whole root ` +
      "by itself, and compare the product with n.";
}
