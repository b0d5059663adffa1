/** The Silver Dollar Game. */

import { isPacked, randomSquares, room } from "../../../../games/coins.ts";
import { opponent, type Player } from "../../../reading/players.ts";
import { type Move, type Rules, type Setup, span } from "./rules.ts";

interface Position {
  squares: number[];
  turn: Player;
}

/** The moves of each coin by these distances. */
const sliding =
  (distances: (squares: number[], coin: number) => number[]) => ({ squares }: Position): Move[] =>
    squares.flatMap((_, coin) => distances(squares, coin).map((spaces) => [coin + 1, spaces]));

const rules: Rules<Position> = {
  parts: { coin: 99, spaces: "amount" },
  start: (squares) => ({ squares, turn: 0 }),
  moves: sliding((squares, coin) => span(1, room(squares, coin))),
  next: ({ squares, turn }, [coin, spaces]) => ({
    squares: squares.with(coin - 1, squares[coin - 1] - spaces),
    turn: opponent(turn),
  }),
  turn: ({ turn }) => turn,
  result: ({ squares, turn }) => isPacked(squares) ? opponent(turn) : null,
  why: () => "no coin can move, and the last move wins",
  visible: ({ squares }) => ({ squares }),
  illegal: {
    "jump": sliding((squares, coin) => {
      const empty = span(0, squares[coin - 1] ?? -1).filter((square) => !squares.includes(square));
      return [...new Set([empty.at(-1), empty[0]])].flatMap((to) => squares[coin] - to! || []);
    }),
    "taken-square": sliding((squares, coin) => coin > 0 ? [room(squares, coin) + 1] : []),
    "to-the-right": sliding((squares, coin) => {
      const free = coin + 1 < squares.length ? room(squares, coin + 1) : 1;
      return free > 0 ? [...new Set([-1, -free])] : [];
    }),
    "zero": sliding(() => [0]),
    "off-the-strip": sliding((squares, coin) => [squares[coin] + 1, squares[coin] + 5]),
    "unknown-coin": ({ squares: { length } }) =>
      [99, length + 1, -1, 0, length + 2].map((coin) => [coin, 1]),
  },
  reasons: {
    "jump": "A coin cannot pass another.",
    "taken-square": "A square holds at most one coin.",
    "to-the-right": "Coins move only to the left.",
    "zero": "A coin must move at least one space.",
    "off-the-strip": "No coin can go further than the first square.",
    "unknown-coin": "There is no such coin.",
  },
};

export const silverDollar: Setup = {
  rules,
  deal: { kind: "free", draw: (random) => [...randomSquares(random)] },
  against: "person",
  shows: "strip",
  mayNotName: true,
};
