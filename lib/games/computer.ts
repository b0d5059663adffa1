/** How a computer plays the three games: at random, or perfectly. No handout asks for this. */

import { requireInteger } from "../require.ts";
import { type Random, randomInteger } from "../terminal/random.ts";
import { type CoinMove, requireSquares, room, type Squares } from "./coins.ts";
import { balancingMove } from "./nim_sum.ts";
import { isEmpty, type PileMove, type Piles } from "./piles.ts";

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
  const extra = left % 4;
  return extra === 0 ? null : extra;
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

/** Any legal move. The game must not be over. */
export function randomCoinMove(squares: Squares, random: Random): CoinMove {
  const choices = [...squares.keys()].filter((coin) => room(squares, coin) > 0);
  const coin = choices[randomInteger(0, choices.length - 1, random)];
  return { coin, spaces: randomInteger(1, room(squares, coin), random) };
}

/** The gap before every other coin, counting from the last coin. The rest count as 0. */
export function alternateGaps(squares: Squares): number[] {
  return squares.map((_, coin) => (squares.length - coin) % 2 === 1 ? room(squares, coin) : 0);
}

/**
 * A move that is sure to win, or null when there is none. The alternate gaps are heaps in a game of
 * Nim, so make their nim-sum 0. When the other player widens one, close it by as much again.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(bestCoinMove([2, 5, 9]), { coin: 2, spaces: 1 });
 * assertEquals(bestCoinMove([2, 5, 8]), null);
 * ```
 */
export function bestCoinMove(squares: Squares): CoinMove | null {
  requireSquares(squares);
  const move = balancingMove(alternateGaps(squares));
  return move && { coin: move.heap, spaces: move.take };
}
