/** The Silver Dollar Game: slide a coin to the left, and whoever moves last wins. */

import { requireInteger } from "../require.ts";
import { type Random, randomInteger } from "../terminal/random.ts";
import { counted } from "../terminal/words.ts";

/** The square of each coin, from left to right. Coins and squares both count from 0. */
export type Squares = readonly number[];

/** Slide `coin` to the left by `spaces`. */
export interface CoinMove {
  /** Counted from 0, from the left. */
  coin: number;
  /** At least 1. */
  spaces: number;
}

/** The most squares that can be printed in 80 columns. */
const LONGEST_DEAL = 19;
const EMPTY_SQUARES = 9;

/** Throws a `RangeError` unless each square is further right than the one before. */
export function requireSquares(squares: Squares): void {
  for (const [coin, square] of squares.entries()) {
    requireInteger(`squares[${coin}]`, square, (squares[coin - 1] ?? -1) + 1);
  }
}

/** The empty squares between a coin and whatever stops it: its neighbour, or the strip's end. */
export function room(squares: Squares, coin: number): number {
  return squares[coin] - (squares[coin - 1] ?? -1) - 1;
}

/** Whether the coins fill the leftmost squares, so that none can move. */
export function isPacked(squares: Squares): boolean {
  return squares.every((square, coin) => square === coin);
}

/** The rule that a move breaks, or null when it is legal. */
export function coinMoveFault(squares: Squares, { coin, spaces }: CoinMove): string | null {
  if (!(coin in squares)) {
    return `There is no coin ${coin}. The coins are 0 to ${squares.length - 1}.`;
  }
  if (!Number.isInteger(spaces)) return "A coin moves a whole number of spaces.";
  if (spaces < 0) return "Coins move only to the left, so the spaces cannot be negative.";
  if (spaces === 0) return "A coin must move at least one space.";
  const most = room(squares, coin);
  if (spaces <= most) return null;

  const target = squares[coin] - spaces;
  const limit = most === 0
    ? "It cannot move now."
    : `It can move at most ${counted(most, "space")}.`;
  if (squares.includes(target)) return `Coin ${coin} cannot land on an occupied square. ${limit}`;
  if (target < 0) return `Coin ${coin} cannot move off the end of the strip. ${limit}`;
  return `Coin ${coin} cannot jump over coin ${coin - 1}. ${limit}`;
}

/** The squares after a legal move. */
export function afterCoinMove(squares: Squares, { coin, spaces }: CoinMove): Squares {
  return squares.with(coin, squares[coin] - spaces);
}

/** A new game: 3 coins half of the time, 4 a quarter of the time, and so on. */
export function randomSquares(random: Random): Squares {
  let coins = 3;
  while (coins < LONGEST_DEAL - 1 && random() < 0.5) coins++;
  const length = Math.min(coins + EMPTY_SQUARES, LONGEST_DEAL);
  const squares = Array.from({ length }, (_, square) => square);
  while (squares.length > coins) squares.splice(randomInteger(0, squares.length - 1, random), 1);
  // No game may be won before it starts.
  return isPacked(squares) ? squares.with(-1, length - 1) : squares;
}
