/** Perfect squares. */

import { requireInteger } from "../require.ts";

/**
 * Whether `n` is the square of an integer.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([-4, 0, 10, 100].map(isSquare), [false, true, false, true]);
 * assertEquals(isSquare(94906265 ** 2 - 1), false);
 * ```
 */
export function isSquare(n: number): boolean {
  requireInteger("n", n);
  if (n < 0) return false;
  // The root of a large number can look whole when it is not, so square it again to be sure.
  const root = Math.round(Math.sqrt(n));
  return root * root === n;
}
