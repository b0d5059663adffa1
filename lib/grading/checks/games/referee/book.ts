/** Rules -> the games that cover them, as plain data. They are the same for every `--seed`. */

import { seededRandom } from "../../../../terminal/random.ts";
import type { Player } from "../../../reading/players.ts";
import type { View } from "../../../reading/views.ts";
import type { Move, Result, Rules } from "../rules/rules.ts";

/** One move of a game. */
export interface Ply {
  mover: Player;
  move: Move;
  /** What must be refused in its place, by kind. */
  illegal: Record<string, Move[]>;
  before: View;
  after: View;
  /** Whether the result can no longer change, so that a program may announce it now. */
  settles: boolean;
}

/** A whole game. */
export interface Line {
  plies: Ply[];
  result: Result;
  why: string;
}

export const BOOK_LIMITS = { playouts: 1200, lines: 80, moves: 400 };

/** Whether every way to go on ends like this within a few moves. */
function mustEnd<P>(rules: Rules<P>, position: P, result: Result, moves = 3): boolean {
  if (rules.result(position) !== null) return rules.result(position) === result;
  return moves > 0 &&
    rules.moves(position).every((m) => mustEnd(rules, rules.next(position, m), result, moves - 1));
}

export function lineOf<P>(rules: Rules<P>, start: P, moves: Move[]): Line {
  const positions = [start];
  for (const move of moves) positions.push(rules.next(positions.at(-1)!, move));
  const result = rules.result(positions.at(-1)!)!;
  const plies = moves.map((move, at): Ply => ({
    mover: rules.turn(positions[at]),
    move,
    illegal: Object.fromEntries(
      Object.entries(rules.illegal).map(([kind, of]) => [kind, of(positions[at])]),
    ),
    before: rules.visible(positions[at]),
    after: rules.visible(positions[at + 1]),
    settles: moves.length - at <= 4 && mustEnd(rules, positions[at + 1], result),
  }));
  return { plies, result, why: rules.why(positions.at(-1)!) };
}

/** A game at random. A patient one avoids the end for as long as it can. */
function playOut<P>(rules: Rules<P>, start: P, random: () => number, isPatient: boolean) {
  const [moves, made] = [[] as Move[], [] as string[]];
  let position = start;
  while (rules.result(position) === null) {
    const options = [...rules.moves(position)];
    if (options.length === 0 || moves.length === BOOK_LIMITS.moves) {
      const fault = options.length > 0 ? "goes on for ever" : "has no result, and no legal move";
      throw new Error(`The game ${fault} after ${JSON.stringify(moves.slice(0, 50))}.`);
    }
    let move: Move, next: P;
    do {
      [move] = options.splice(Math.floor(random() * options.length), 1);
      next = rules.next(position, move);
    } while (isPatient && options.length > 0 && rules.result(next) !== null);
    made.push(`${rules.turn(position)} plays ${move}`);
    moves.push(move);
    position = next;
  }
  return { moves, made, result: rules.result(position)!, why: rules.why(position) };
}

/**
 * The games to play, the longest first: each reason for each result, each move by each player,
 * each move as the last, and the longest games that end each way.
 */
export function bookOf<P>(rules: Rules<P>, numbers: number[]): Line[] {
  const [start, random] = [rules.start(numbers), seededRandom(1)];
  if (rules.games) return rules.games(start).map((moves) => lineOf(rules, start, moves));
  const all = Array.from(
    { length: BOOK_LIMITS.playouts },
    (_, index) => playOut(rules, start, random, index % 3 === 0),
  ).sort((a, b) => a.moves.length - b.moves.length);
  type Playout = typeof all[number];
  const byResult = [...Map.groupBy(all, ({ result }) => result).values()];
  const chosen = new Set(byResult.flatMap((some) => some.slice(-3)));
  const aims: ((one: Playout) => string[])[] = [
    ({ why }) => [why],
    ({ made }) => made,
    ({ why, result }) => [`${why} ${result}`],
    ({ made }) => made.slice(-1),
  ];
  for (const aim of aims) {
    const covered = new Set([...chosen].flatMap(aim));
    for (const one of all) {
      if (chosen.size === BOOK_LIMITS.lines || aim(one).every((it) => covered.has(it))) continue;
      for (const it of aim(one)) covered.add(it);
      chosen.add(one);
    }
  }
  return all.filter((one) => chosen.has(one)).reverse()
    .map(({ moves }) => lineOf(rules, start, moves));
}
