/** A Silver Dollar Game, move by move. */

import {
  afterCoinMove,
  type CoinMove,
  coinMoveFault,
  isPacked,
  requireSquares,
  type Squares,
} from "../games/coins.ts";
import { middleOf, SQUARE, stripShapes } from "../drawing/strip.ts";
import { COLOURS, element, label, moved, type Picture, picture } from "../drawing/svg.ts";

const ROW = SQUARE + 12;
const CAPTION = 240;

/** A dashed ring where a coin was, and an arrow to where it is. */
function trail(from: number, to: number): string[] {
  const y = SQUARE / 2;
  const pen = { fill: "none", stroke: COLOURS.blue, "stroke-width": 2 };
  return [
    element("circle", { cx: middleOf(from), cy: y, r: 10, "stroke-dasharray": "3 3", ...pen }),
    element("path", { d: `M${middleOf(from)} ${y}H${middleOf(to) + 16}m6 -5l-6 5l6 5`, ...pen }),
  ];
}

/** One strip for the start and one after each move. Player 1 moves first. */
export function replayPicture(start: Squares, moves: readonly CoinMove[]): Picture {
  requireSquares(start);
  const length = (start.at(-1) ?? 0) + 1;
  const caption = (words: string): string =>
    label(length * SQUARE + 12, SQUARE / 2, words, { "text-anchor": "start" });
  const rows = [[...stripShapes(start, length), caption("The start")]];
  let squares = start;
  for (const [i, move] of moves.entries()) {
    const fault = coinMoveFault(squares, move);
    if (fault !== null) throw new RangeError(`moves[${i}] is illegal. ${fault}`);
    const from = squares[move.coin];
    squares = afterCoinMove(squares, move);
    const ending = isPacked(squares) ? ", and wins" : "";
    rows.push([
      ...stripShapes(squares, length),
      ...trail(from, squares[move.coin]),
      caption(`Player ${i % 2 + 1}: coin ${move.coin} by ${move.spaces}${ending}`),
    ]);
  }
  return picture(
    `A game from squares ${start.join(", ")}, move by move`,
    length * SQUARE + CAPTION,
    (rows.length - 1) * ROW + SQUARE,
    rows.map((row, i) => moved(0, i * ROW, row)),
  );
}
