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
