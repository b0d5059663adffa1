import { assert, assertEquals } from "@std/assert";
import { bestBeanMove, bestCoinMove, bestPileMove } from "../../mod.ts";
import { range } from "../methods/property.ts";

type Position = number[];

/**
 * Proves a strategy by exhaustive minimax: from each position it must give null just when no move
 * wins, and otherwise lead, by a legal move, to a position that is lost.
 */
function prove(
  positions: Position[],
  successors: (position: Position) => Position[],
  lastMove: "wins" | "loses",
  strategy: (position: Position) => Position | null,
): void {
  const known = new Map<string, boolean>();
  function wins(position: Position): boolean {
    const key = position.join();
    if (!known.has(key)) {
      const next = successors(position);
      known.set(key, next.length === 0 ? lastMove === "loses" : next.some((after) => !wins(after)));
    }
    return known.get(key)!;
  }
  for (const position of positions) {
    const winning = successors(position).filter((after) => !wins(after)).map(String);
    const chosen = strategy(position);
    if (chosen === null) assertEquals(winning, [], `no move was offered from ${position}`);
    else assert(winning.includes(String(chosen)), `${position} to ${chosen} does not win`);
  }
}

Deno.test("bestBeanMove agrees with minimax up to 60 beans", () => {
  prove(
    range(0, 60).map((left) => [left]),
    ([left]) => [1, 2, 3].filter((beans) => beans <= left).map((beans) => [left - beans]),
    "wins",
    ([left]) => bestBeanMove(left) === null ? null : [left - bestBeanMove(left)!],
  );
});

Deno.test("bestPileMove agrees with minimax on up to four piles of up to 8", () => {
  const withPiles = (count: number): Position[] =>
    count === 0
      ? [[]]
      : withPiles(count - 1).flatMap((rest) => range(0, 8).map((n) => [...rest, n]));
  const positions = range(0, 4).flatMap(withPiles);
  assertEquals(positions.length, 1 + 9 + 81 + 729 + 6561);
  prove(
    positions,
    (piles) => piles.flatMap((size, pile) => range(0, size - 1).map((n) => piles.with(pile, n))),
    "loses",
    (piles) => {
      const move = bestPileMove(piles);
      return move && piles.with(move.pile, piles[move.pile] - move.sticks);
    },
  );
});

Deno.test("bestCoinMove agrees with minimax for any number of coins on 14 squares", () => {
  const slides = (squares: Position): Position[] =>
    squares.flatMap((square, coin) => {
      const found: Position[] = [];
      for (let to = square - 1; to >= 0 && !squares.includes(to); to--) {
        found.push(squares.with(coin, to));
      }
      return found;
    });
  prove(
    range(0, 2 ** 14 - 1).map((bits) => range(0, 13).filter((square) => bits >> square & 1)),
    slides,
    "wins",
    (squares) => {
      const move = bestCoinMove(squares);
      return move && squares.with(move.coin, squares[move.coin] - move.spaces);
    },
  );
});

Deno.test("the strategies stay exact past 32 bits", () => {
  const big = 2 ** 52;
  assertEquals(bestBeanMove(Number.MAX_SAFE_INTEGER), 3);
  assertEquals(bestPileMove([big, big]), null);
  assertEquals(bestPileMove([5, big + 5]), { pile: 1, sticks: big });
  assertEquals(bestCoinMove([0, big + 1]), { coin: 1, spaces: big });
});
