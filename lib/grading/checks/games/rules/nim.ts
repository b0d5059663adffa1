/** Nim, with any number of piles, any picks, and either ending. */

import { opponent, type Player } from "../../../reading/players.ts";
import { type Move, type Rules, span } from "./rules.ts";

interface Position {
  piles: number[];
  turn: Player;
}

export interface NimSettings {
  /** The most that may be taken at once. The least is 1. */
  most: number;
  last: "wins" | "loses";
  piles: number;
}

export function nim({ most, last, piles: count }: NimSettings): Rules<Position> {
  /** The moves that take these amounts from each pile that is left. One pile is not named. */
  const taking = (amounts: (size: number) => number[]) => ({ piles }: Position): Move[] =>
    piles.flatMap((size, at) =>
      size > 0 ? amounts(size).map((amount) => count > 1 ? [at + 1, amount] : [amount]) : []
    );
  return {
    parts: count > 1 ? { pile: count, amount: "amount" } : { amount: "amount" },
    start: (piles) => ({ piles, turn: 0 }),
    moves: taking((size) => span(1, Math.min(size, most))),
    next({ piles, turn }, move) {
      const at = count > 1 ? move[0] - 1 : 0;
      return { piles: piles.with(at, piles[at] - move.at(-1)!), turn: opponent(turn) };
    },
    turn: ({ turn }) => turn,
    result: ({ piles, turn }) =>
      piles.some((size) => size > 0) ? null : last === "wins" ? opponent(turn) : turn,
    why: () => `the last one is taken, and whoever takes it ${last}`,
    visible: ({ piles }) => ({ counts: piles }),
    illegal: {
      "zero": taking(() => [0]),
      "negative": taking(() => [-1, -2]),
      ...most < Infinity && {
        "over-the-limit": taking((size) => [most + 1, most + 3].filter((n) => n <= size)),
      },
      ...most > 1 &&
        { "too-many": taking((size) => [size + 1, size + 2, size + 20].filter((n) => n <= most)) },
      ...count > 1 && {
        "unknown-pile": ({ piles }) => [piles.length + 1, 0, 9, -1].map((pile) => [pile, 1]),
        "empty-pile": ({ piles }) => piles.flatMap((size, at) => size === 0 ? [[at + 1, 1]] : []),
      },
    },
    reasons: {
      "zero": "A player must take at least 1.",
      "negative": "A player must take at least 1.",
      "over-the-limit": `A player may take at most ${most}.`,
      "too-many": "No one can take more than is there.",
      "unknown-pile": "There is no such pile.",
      "empty-pile": "The player should choose another pile.",
    },
  };
}
