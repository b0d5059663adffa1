/** Nim with piles of sticks: take any number from one pile, and whoever takes the last one loses. */

import { type Random, randomInteger } from "../terminal/random.ts";
import { counted } from "../terminal/words.ts";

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
