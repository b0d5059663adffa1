/** Nim with piles of sticks: take any number from one pile, and whoever takes the last one loses. */

import { requireInteger } from "../require.ts";
import { type Random, randomInteger } from "../terminal/random.ts";
import { counted } from "../terminal/words.ts";
import { balancingMove } from "./nim_sum.ts";

/** How many sticks each pile holds. */
export type Piles = readonly number[];

/** Take `sticks` from `pile`. */
export interface PileMove {
  /** Counted from 0 here, and from 1 in what players read. */
  pile: number;
  /** At least 1. */
  sticks: number;
}

/** Four piles of four to eight sticks. */
export function randomPiles(random: Random): Piles {
  return Array.from({ length: 4 }, () => randomInteger(4, 8, random));
}

/** Whether the last stick has been taken. */
export function isEmpty(piles: Piles): boolean {
  return piles.every((sticks) => sticks === 0);
}

/** The rule that a move breaks, or null when it is legal. */
export function pileMoveFault(piles: Piles, { pile, sticks }: PileMove): string | null {
  const name = `Pile ${pile + 1}`;
  if (!(pile in piles)) return `There is no pile ${pile + 1}. The piles are 1 to ${piles.length}.`;
  if (piles[pile] === 0) return `${name} is empty.`;
  if (sticks < 1) return "You must take at least one stick.";
  if (sticks > piles[pile]) return `${name} has only ${counted(piles[pile], "stick")}.`;
  return null;
}

/** The piles after a legal move. */
export function afterPileMove(piles: Piles, { pile, sticks }: PileMove): Piles {
  return piles.with(pile, piles[pile] - sticks);
}

/** Any legal move. The game must not be over. */
export function randomPileMove(piles: Piles, random: Random): PileMove {
  const choices = [...piles.keys()].filter((pile) => piles[pile] > 0);
  const pile = choices[randomInteger(0, choices.length - 1, random)];
  return { pile, sticks: randomInteger(1, piles[pile], random) };
}

/**
 * A move that is sure to win, or null when there is none. Make the nim-sum 0 while two piles hold
 * more than one stick. After that, leave an odd number of single sticks.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(bestPileMove([4, 5, 6, 8]), { pile: 3, sticks: 1 });
 * assertEquals(bestPileMove([1, 1, 5, 0]), { pile: 2, sticks: 4 });
 * assertEquals(bestPileMove([4, 5, 6, 7]), null);
 * ```
 */
export function bestPileMove(piles: Piles): PileMove | null {
  for (const [pile, sticks] of piles.entries()) requireInteger(`piles[${pile}]`, sticks, 0);
  const large = piles.filter((sticks) => sticks > 1).length;
  if (large >= 2) {
    const move = balancingMove(piles);
    return move && { pile: move.heap, sticks: move.take };
  }
  const singlesAreOdd = piles.filter((sticks) => sticks === 1).length % 2 === 1;
  if (large === 1) {
    const pile = piles.findIndex((sticks) => sticks > 1);
    return { pile, sticks: singlesAreOdd ? piles[pile] : piles[pile] - 1 };
  }
  return singlesAreOdd || isEmpty(piles) ? null : { pile: piles.indexOf(1), sticks: 1 };
}
