/** A position and a move, in the games where a move says which and how many. */

/** The square of each coin, or the size of each pile. A move lowers one of the numbers. */
export type Position = readonly number[];

export interface Move {
  index: number;
  amount: number;
}
