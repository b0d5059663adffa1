/** Tic-tac-toe. */

import type { Player } from "../../../reading/players.ts";
import { type Move, type Rules, span } from "./rules.ts";

/** The nine cells, row by row. */
type Board = (Player | null)[];

const LINES: Record<string, number[]> = {
  "the top row": [0, 1, 2],
  "the middle row": [3, 4, 5],
  "the bottom row": [6, 7, 8],
  "the left column": [0, 3, 6],
  "the middle column": [1, 4, 7],
  "the right column": [2, 5, 8],
  "the diagonal from the top left": [0, 4, 8],
  "the diagonal from the top right": [2, 4, 6],
};

const CELLS: Move[] = span(1, 3).flatMap((row) => span(1, 3).map((column) => [row, column]));

const turn = (board: Board): Player => board.filter((cell) => cell !== null).length % 2 as Player;

const linesOn = (board: Board): string[] =>
  Object.keys(LINES).filter((name) =>
    LINES[name].every((at) => board[at] !== null && board[at] === board[LINES[name][0]])
  );

export const ticTacToe: Rules<Board> = {
  parts: { row: 3, column: 3 },
  start: () => Array(9).fill(null),
  moves: (board) => CELLS.filter((_, at) => board[at] === null),
  next: (board, [row, column]) => board.with(3 * (row - 1) + column - 1, turn(board)),
  turn,
  result(board) {
    const [line] = linesOn(board);
    return line ? board[LINES[line][0]] : board.includes(null) ? null : "draw";
  },
  why(board) {
    const lines = linesOn(board);
    if (lines.length === 0) return "the board is full, with no line";
    return `${lines.join(" and ")} ${lines.length > 1 ? "are" : "is"} complete`;
  },
  visible: (board) => ({ grid: [board.slice(0, 3), board.slice(3, 6), board.slice(6)] }),
  illegal: {
    "taken-cell": (board) => CELLS.filter((_, at) => board[at] !== null),
    "off-the-board": () => span(1, 3).flatMap((n) => [[4, n], [n, 4], [0, n], [n, 0]]),
  },
};
