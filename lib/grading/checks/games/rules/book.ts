/** The games that cover a game's rules, as plain data. The referee needs nothing else of them. */

import { type Random, seededRandom } from "../../../../terminal/random.ts";
import type { Player } from "../../../reading/players.ts";
import type { View } from "../../../reading/views.ts";
import type { Move, Result, Rules } from "./rules.ts";

export interface Turn {
  mover: Player;
  move: Move;
  /** The first parts that a legal move can have: the coins that can move, or the piles left. */
  free: number[];
  /** What must be refused in its place, by kind. */
  illegal: Record<string, Move[]>;
  before: View;
  after: View;
  /** Whether a program may announce the result now: a draw is certain, or a losing move forced. */
  settles: boolean;
}

/** A whole game. */
export interface Playout {
  /** Which of the book's starts it is from. */
  start: number;
  turns: Turn[];
  result: Result;
  why: string;
}

export const BOOK_LIMITS = { tries: 1200, games: 80, moves: 400 };

/** After so many moves, a game of short ones is finished with long ones. */
const LONG_GAME = 150;

/** Whether a move ends in how many, as it does with coins and piles. */
export const hasAmount = ({ parts }: Pick<Rules, "parts">): boolean =>
  Object.values(parts).at(-1) === "amount";

/** Whether every way to go on ends like this within so many moves. */
function mustEnd(rules: Rules, position: unknown, result: Result, moves: number): boolean {
  if (rules.result(position) !== null) return rules.result(position) === result;
  return moves > 0 &&
    rules.moves(position).every((m) => mustEnd(rules, rules.next(position, m), result, moves - 1));
}

export function turnOf(rules: Rules, position: unknown, move: Move): Turn {
  return {
    mover: rules.turn(position),
    move,
    free: [...new Set(rules.moves(position).map(([first]) => first))],
    illegal: Object.fromEntries(
      Object.entries(rules.illegal).map(([id, of]) => [id, of(position)]),
    ),
    before: rules.visible(position),
    after: rules.visible(rules.next(position, move)),
    settles: false,
  };
}

export function playoutOf(rules: Rules, numbers: number[], moves: Move[], start = 0): Playout {
  const positions = [rules.start(numbers)];
  for (const move of moves) positions.push(rules.next(positions.at(-1), move));
  const result = rules.result(positions.at(-1))!;
  const early = result === "draw" ? 3 : Number(result !== rules.turn(positions.at(-2)));
  const turns = moves.map((move, at): Turn => ({
    ...turnOf(rules, positions[at], move),
    settles: moves.length - at <= early + 1 && mustEnd(rules, positions[at + 1], result, early),
  }));
  return { start, turns, result, why: rules.why(positions.at(-1)) };
}

/** A way to play: the moves, of those that are legal, among which to draw. */
export type Style = (moves: Move[], ends: (move: Move) => boolean) => Move[];

export const upTo = (most: number): Style => (moves) =>
  moves.filter((move) => move.at(-1)! <= most);

/** Finishes with one coin or pile after another, from the first. */
export const inOrder = (most: number): Style => (moves) =>
  moves.filter((move) => move.at(-1)! <= most && (move.length < 2 || move[0] === moves[0][0]))
    .slice(-1);

export const anyMove: Style = (moves) => moves;
const patient: Style = (moves, ends) => moves.filter((move) => !ends(move));
/** The longest move of a coin or pile, where mistakes gather. */
const longest: Style = (moves) => moves.filter(([first], at) => moves[at + 1]?.[0] !== first);

export function playOut(rules: Rules, numbers: number[], style: Style, random: Random) {
  const [moves, made] = [[] as Move[], [] as { by: Player; move: Move; isAlone: boolean }[]];
  let position = rules.start(numbers);
  while (rules.result(position) === null) {
    const legal = rules.moves(position);
    if (legal.length === 0 || moves.length === BOOK_LIMITS.moves) {
      const fault = legal.length > 0 ? "goes on for ever" : "has no result, and no legal move";
      throw new Error(`The game ${fault} after ${JSON.stringify(moves.slice(0, 50))}.`);
    }
    const liked = (hasAmount(rules) && moves.length > LONG_GAME ? inOrder(Infinity) : style)(
      legal,
      (move) => rules.result(rules.next(position, move)) !== null,
    );
    const options = liked.length > 0 ? liked : legal;
    const move = options[Math.floor(random() * options.length)];
    made.push({ by: rules.turn(position), move, isAlone: legal[0][0] === legal.at(-1)![0] });
    moves.push(move);
    position = rules.next(position, move);
  }
  const [result, why, view] = [
    rules.result(position)!,
    rules.why(position),
    rules.visible(position),
  ];
  return { moves, made, result, why, view };
}

/** The rows and columns of a square grid that have no mark. */
function emptyLines(view: View): number[] {
  const rows = "grid" in view && view.grid.length === view.grid[0].length ? view.grid : [];
  const lines = [...rows, ...rows.map((_, column) => rows.map((row) => row[column]))];
  return [...lines.keys()].filter((at) => lines[at].every((cell) => cell === null));
}

/** Adds items, the earliest first, until each aim's features are covered or there are `most`. */
export function cover<T>(
  items: T[],
  aims: ((item: T) => unknown[])[],
  most: number,
  chosen = new Set<T>(),
): Set<T> {
  for (const aim of aims) {
    const covered = new Set([...chosen].flatMap(aim));
    for (const item of items) {
      if (chosen.size >= most || aim(item).every((feature) => covered.has(feature))) continue;
      for (const feature of aim(item)) covered.add(feature);
      chosen.add(item);
    }
  }
  return chosen;
}

/**
 * The games to play from these starts: each reason for each result, each move by each player, each
 * move as the last, and the longest games that end each way. Where a move has an amount, games of
 * short moves come first, so that a program whose long moves go wrong is judged on the rest.
 */
export function bookOf(rules: Rules, starts: number[][]): Playout[] {
  if (rules.games) {
    return starts.flatMap((numbers, start) =>
      rules.games!(rules.start(numbers)).map((moves) => playoutOf(rules, numbers, moves, start))
    );
  }
  const [random, isCounted] = [seededRandom(1), hasAmount(rules)];
  const short = isCounted ? [upTo(1), upTo(2)] : [];
  const styles = isCounted
    ? [...short, inOrder(Infinity), (moves: Move[]) => moves.slice(-1), longest, anyMove, anyMove]
    : [anyMove, patient];
  const all = Array.from({ length: BOOK_LIMITS.tries / (isCounted ? 5 : 1) }, (_, n) => {
    const [start, style] = [
      Math.floor(n / styles.length) % starts.length,
      styles[n % styles.length],
    ];
    return { start, style, ...playOut(rules, starts[start], style, random) };
  });
  const first = isCounted ? all.slice(0, 1) : [];
  all.sort((a, b) => a.moves.length - b.moves.length);
  const lengthy = [...Map.groupBy(all, ({ result }) => result).values()]
    .flatMap((some) => some.slice(isCounted ? -1 : -3)).reverse();
  const aims: ((game: typeof all[number]) => unknown[])[] = [
    ({ style, result, moves }) => {
      return [
        `${styles.indexOf(style)} ${result} ${short.includes(style) && moves.at(-1)!.at(-1)}`,
      ];
    },
    ({ why }) => [why],
    // A line of empty cells is also a line of equal ones.
    ({ why, view }) => emptyLines(view).map((line) => `${why} ${line}`),
    ({ made }) =>
      made.flatMap(({ by, move }) =>
        isCounted ? [`${by} ${move[0]}`, move.at(-1)] : `${by} ${move}`
      ),
    ({ why, result }) => [`${why} ${result}`],
    ({ made, result }) => result === "draw" ? made.map(({ by, move }) => `${by} ${move}`) : [],
    ({ made, moves }) => [`${made.at(-1)!.by} ${moves.at(-1)!.slice(isCounted ? -1 : 0)}`],
    ({ made }) => made.flatMap(({ move, isAlone }) => isAlone && isCounted ? move[0] : []),
    ({ start }) => [start],
    ({ why, moves }) => isCounted ? [] : [`${why} ${moves.at(-1)}`],
  ];
  const chosen = cover(all, aims, BOOK_LIMITS.games, new Set([...first, ...lengthy]));
  return [...chosen].map(({ start, moves }) => playoutOf(rules, starts[start], moves, start));
}
