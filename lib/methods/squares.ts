/** Squares and square roots. */

import { requireInteger } from "./require.ts";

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

/**
 * The length of the vector (x, y, z): the square root of x² + y² + z².
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(norm(2, 3, 6), 7);
 * ```
 */
export function norm(x: number, y: number, z: number): number {
  const length = Math.sqrt(x * x + y * y + z * z);
  // Far from 1 the squares overflow or vanish. Math.hypot avoids that, but rounds a little worse.
  return length > 1e-150 && length < 1e150 ? length : Math.hypot(x, y, z);
}
