/** All that the referee knows of a game. Every function is pure, and none sees a program's text. */

import type { Random } from "../../../../terminal/random.ts";
import type { Player } from "../../../reading/players.ts";
import type { View } from "../../../reading/views.ts";

/** One whole number for each part of a move. Rows, columns and piles count from 1. */
export type Move = number[];

/**
 * The parts of a move, by name and in order. A number is how many there are to choose from, and a
 * program may count them from 0 or 1, or letter them. An `"amount"` is typed as it is.
 */
export type Parts = Record<string, number | "amount">;

export type Result = Player | "draw";

export interface Rules<Position = unknown> {
  parts: Parts;
  /** The first position. `numbers` are what was dealt, in a game that has a `Deal`. */
  start(numbers: number[]): Position;
  /** The legal moves, while there is no result. */
  moves(position: Position): Move[];
  next(position: Position, move: Move): Position;
  /** Player 0 moves first. */
  turn(position: Position): Player;
  result(position: Position): Result | null;
  /** Why a game has its result. A game is played for each different reason. */
  why(position: Position): string;
  visible(position: Position): View;
  /** Moves that must be refused, by kind. Each kind is a check. */
  illegal: Record<string, Rules<Position>["moves"]>;
  /** For a kind of illegal move, the sentence that tells a beginner why. */
  reasons?: Record<string, string>;
  /** The games to play, where those that the referee would choose are not the telling ones. */
  games?(start: Position): Move[][];
}

/** Where the numbers of the first position come from. */
export type Deal =
  | { kind: "fixed"; numbers: number[] }
  | { kind: "asked"; count: number }
  /** The program draws each from a range, and shows it or keeps it secret. */
  | { kind: "dealt" | "secret"; count: number; min: number; max: number }
  /** The program draws it as it likes. `draw` is for playing at the terminal. */
  | { kind: "free"; draw(random: Random): number[] };

export type Range = Extract<Deal, { min: number }>;

/** A game as an exercise sets it. */
export interface Setup {
  rules: Rules;
  deal: Deal;
  /** With `either`, the program lets its user choose. */
  against: Opponent | "either";
  /** What a program shows, which decides how it is read. A `board` is any that a book can teach. */
  shows: "count" | "piles" | "strip" | "hint" | "board";
  hasDraws?: boolean;
  /** A program may end the game after some number of guesses. */
  mayLimit?: boolean;
  /** An ending that names no winner goes to review, and does not fail. */
  mayNotName?: boolean;
}

export type Opponent = "person" | "computer" | "nobody";

/** A game for two people, from one start. */
export const ON_A_BOARD: Omit<Setup, "rules"> = {
  deal: { kind: "fixed", numbers: [] },
  against: "person",
  shows: "board",
};

/** The whole numbers from one to another, both included. */
export const span = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
