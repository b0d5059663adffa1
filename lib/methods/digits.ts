/** The decimal digits of an integer, by repeated division by 10. */

import { requireInteger } from "../require.ts";

/**
 * How many digits `n` has. The sign is not a digit.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([0, 7, 100, -42].map(numDigits), [1, 1, 3, 2]);
 * ```
 */
export function numDigits(n: number): number {
  requireInteger("n", n);
  let count = 1;
  for (let rest = Math.abs(n); rest >= 10; rest = Math.floor(rest / 10)) {
    count++;
  }
  return count;
}

/**
 * The digit of `n` that is `position` places from the right. Left of the first digit it is 0.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([digit(763, 0), digit(8574, 2), digit(78, 4)], [3, 5, 0]);
 * ```
 */
export function digit(n: number, position: number): number {
  requireInteger("n", n);
  requireInteger("position", position, 0);
  let rest = Math.abs(n);
  for (let place = 0; place < position && rest > 0; place++) {
    rest = Math.floor(rest / 10);
  }
  return rest % 10;
}
