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
      "negative": taking(() => [-1]),
      ...most < Infinity && {
        "over-the-limit": taking((size) => [most + 1, most + 3].filter((n) => n <= size)),
      },
      ...most > 1 && { "too-many": taking((size) => size < most ? [size + 1] : []) },
      ...count > 1 && {
        "unknown-pile": () => [[count + 1, 1], [0, 1]],
        "empty-pile": ({ piles }) => piles.flatMap((size, at) => size === 0 ? [[at + 1, 1]] : []),
      },
    },
  };
}
