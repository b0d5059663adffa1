/** The rules of Connect Four. Try them with: labs run examples/assignments/games connect-four */

type Player = 0 | 1;
/** The pieces in each column, from the bottom up. */
type Board = Player[][];

const ROWS = 6;
const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const DIRECTIONS: [name: string, right: number, up: number][] = [
  ["across", 1, 0],
  ["straight up", 0, 1],
  ["up to the right", 1, 1],
  ["up to the left", -1, 1],
];

/** Four in a line, if there are: whose they are, and where. */
function fourOn(board: Board): { owner: Player; where: string } | undefined {
  for (const [column, pieces] of board.entries()) {
    for (const [row, owner] of pieces.entries()) {
      for (const [name, right, up] of DIRECTIONS) {
        if ([1, 2, 3].every((n) => board[column + n * right]?.[row + n * up] === owner)) {
          return { owner, where: `${name} from column ${column + 1}, ${row + 1} high` };
        }
      }
    }
  }
}

const isFull = (board: Board, column: number): boolean => board[column - 1].length === ROWS;

export const parts = { column: COLUMNS.length };

export const start = (): Board => COLUMNS.map(() => []);

export const turn = (board: Board): Player => board.flat().length % 2 as Player;

export const moves = (board: Board): number[][] =>
  COLUMNS.filter((column) => !isFull(board, column)).map((column) => [column]);

export const next = (board: Board, [column]: number[]): Board =>
  board.with(column - 1, [...board[column - 1], turn(board)]);

export const result = (board: Board): Player | "draw" | null =>
  fourOn(board)?.owner ?? (moves(board).length === 0 ? "draw" : null);

export function why(board: Board): string {
  const four = fourOn(board);
  return four ? `there are four ${four.where}` : "the board is full, with no four in a line";
}

export const visible = (board: Board): { grid: (Player | null)[][] } => ({
  grid: Array.from({ length: ROWS }, (_, row) => board.map((all) => all[ROWS - 1 - row] ?? null)),
});

export const illegal = {
  "full-column": (board: Board): number[][] =>
    COLUMNS.filter((column) => isFull(board, column)).map((column) => [column]),
  "off-the-board": (): number[][] => [[0], [COLUMNS.length + 1]],
};
