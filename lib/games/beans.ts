/** Nim with one pile of beans: take 1, 2 or 3, and whoever takes the last bean wins. */

import { requireInteger } from "../require.ts";

/** The most beans that one move may take. */
export const MOST_BEANS = 3;

/** The rule that a pick breaks, in the handout's words, or null when it is legal. */
export function beanMoveFault(left: number, beans: number): string | null {
  if (beans < 1 || beans > MOST_BEANS) return "number of beans must be 1, 2, or 3";
  if (beans > left) return "can't pick up more beans than are left";
  return null;
}

/**
 * The beans to take to be sure of winning, or null when every move loses. Leave a multiple of four:
 * whatever the other player takes, you can then take the rest of that four.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([21, 20, 3].map(bestBeanMove), [1, null, 3]);
 * ```
 */
export function bestBeanMove(left: number): number | null {
  requireInteger("left", left, 0);
  const extra = left % (MOST_BEANS + 1);
  return extra === 0 ? null : extra;
}
