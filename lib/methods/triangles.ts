/** Triangles, classified by their sides and by their angles. */

import { requireInteger } from "../require.ts";

/** The two classes that a triangle belongs to. */
export interface TriangleKind {
  /** Three equal sides, two, or none. */
  sides: "equilateral" | "isosceles" | "scalene";
  /** How the largest angle compares with a right angle. */
  angles: "acute" | "right" | "obtuse";
}

/**
 * The classes of the triangle with these sides, or null when they form none.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(classifyTriangle(3, 5, 4), { sides: "scalene", angles: "right" });
 * assertEquals(classifyTriangle(1, 2, 3), null);
 * ```
 */
export function classifyTriangle(a: number, b: number, c: number): TriangleKind | null {
  requireInteger("a", a);
  requireInteger("b", b);
  requireInteger("c", c);
  // As bigints, so that the squares of long sides stay exact.
  const [short, middle, long] = [a, b, c].sort((x, y) => x - y).map(BigInt);
  if (short + middle <= long) return null;

  let sides: TriangleKind["sides"] = "scalene";
  if (short === long) sides = "equilateral";
  else if (short === middle || middle === long) sides = "isosceles";

  // Pythagoras: the largest angle faces the longest side.
  const excess = long * long - (short * short + middle * middle);
  if (excess === 0n) return { sides, angles: "right" };
  return { sides, angles: excess > 0n ? "obtuse" : "acute" };
}
