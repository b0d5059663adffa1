/** Chance that can be repeated. */

import { requireInteger } from "../require.ts";

/** Like `Math.random`: each call gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Mixes the bits of a 32-bit number, so that neighbours give unrelated results. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * A `Random` that gives the same numbers whenever it has the same seed. It is not for secrets.
 *
 * @example
 * ```ts
 * import { assertEquals, assertNotEquals } from "@std/assert";
 * assertEquals(seededRandom(7)(), seededRandom(7)());
 * assertNotEquals(seededRandom(7)(), seededRandom(8)());
 * ```
 */
export function seededRandom(seed: number): Random {
  requireInteger("seed", seed);
  let state = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)));
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / 2 ** 32;
  };
}

/** An integer from `least` to `most`, both included, each as likely as any other. */
export function randomInteger(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}
