/** What a game shows of a position, and the reader that finds it in one program's output. */

import type { Player } from "./players.ts";

/** Rows from the top. A cell holds a player's mark, or nothing. */
export type Grid = (Player | null)[][];

/** Where the secret is, seen from the last guess. */
export type Side = "higher" | "lower";

/** `squares` are those of a strip's coins, from the left, counted from 0. */
export type View =
  | { grid: Grid }
  | { counts: number[] }
  | { squares: number[] }
  | { hint: Side | null };

/** A view's counts or squares. */
export const numbersIn = (view?: View | null): number[] =>
  !view ? [] : "counts" in view ? view.counts : "squares" in view ? view.squares : [];

export interface Reader {
  /** What an output shows, or null if it shows no position. Of several, `expected` is preferred. */
  read(output: string, expected?: View): View | null;
  /** On a grid, the first player's mark and the second's. */
  marks?: [string, string];
  /** Whether what it reads from this output is a guess, on which no check may fail. */
  isGuess?(output: string): boolean;
}

/** An output, and what it should show. A game is a list of them, from its start. */
export interface Sample {
  output: string;
  view: View;
}

export const isSameView = (a: View | null, b: View | null): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

/** Whether two views differ at most in whose the marks are. */
export function isSameShape(a: View | null | undefined, b: View): boolean {
  const shape = (view: View): View =>
    "grid" in view ? { grid: view.grid.map((row) => row.map((c) => c === null ? c : 0)) } : view;
  return !!a && isSameView(shape(a), shape(b));
}
