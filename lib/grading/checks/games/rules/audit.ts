/** Finds where a teacher's rules contradict themselves, never end, or ask what cannot be judged. */

import { seededRandom } from "../../../../terminal/random.ts";
import type { View } from "../../../reading/views.ts";
import { BOOK_LIMITS } from "./book.ts";
import type { Move, Rules } from "./rules.ts";

const GAMES = 200;
const FUNCTIONS = ["start", "moves", "next", "turn", "result", "why", "visible"] as const;

const json = JSON.stringify;

function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

function auditExports(rules: Rules): void {
  for (const name of FUNCTIONS) {
    demand(typeof rules[name] === "function", `It must export a function "${name}".`);
  }
  const sizes = Object.values(rules.parts ?? {});
  demand(
    [1, 2].includes(sizes.length) &&
      sizes.every((size) => size === "amount" || Number.isInteger(size) && size > 1 && size < 26),
    'It must export "parts": one or two, each "amount" or from 2 to 25, like { row: 3, column: 3 }.',
  );
  demand(
    rules.illegal &&
      Object.entries(rules.illegal).every(([kind, of]) =>
        /^[\w-]+$/.test(kind) && typeof of === "function"
      ),
    'It must export "illegal": a function for each kind of illegal move, named like "full-column".',
  );
}

/** The referee reads counts, and grids in which each move fills one cell. */
function isReadable(before: View, after: View): boolean {
  if ("counts" in before && "counts" in after) {
    return before.counts.length === after.counts.length && after.counts.every(Number.isInteger);
  }
  if (!("grid" in before && "grid" in after)) return false;
  const [old, cells] = [before.grid.flat(), after.grid.flat()];
  return after.grid.length > 1 &&
    after.grid.every(({ length }) => length > 1 && length * after.grid.length === old.length) &&
    cells.every((cell) => [0, 1, null].includes(cell)) &&
    cells.filter((cell, at) => cell !== null && old[at] === null).length === 1;
}

/** Makes one move at random, and notes in `met` each kind of illegal move that there is. */
function auditMove(
  rules: Rules,
  position: unknown,
  random: () => number,
  met: Set<string>,
): [Move, unknown] {
  const [sizes, was] = [Object.values(rules.parts), json(position)];
  const isMove = (move: Move): boolean =>
    move?.length === sizes.length && move.every(Number.isInteger);
  const isInside = (move: Move): boolean =>
    sizes.every((size, at) => size === "amount" || move[at] >= 1 && move[at] <= size);
  demand([0, 1].includes(rules.turn(position)), '"turn" gives neither 0 nor 1.');
  const moves = rules.moves(position);
  demand(moves.length > 0, "There is no result, and no legal move.");
  const odd = moves.findIndex((move) => !isMove(move) || !isInside(move));
  demand(odd < 0, `The legal move ${json(moves[odd])} does not fit "parts", which count from 1.`);
  for (const [kind, of] of Object.entries(rules.illegal)) {
    for (const move of of(position)) {
      demand(isMove(move), `The illegal move ${json(move)} does not fit "parts".`);
      demand(
        !moves.some((legal) => json(legal) === json(move)),
        `${json(move)} is both legal and "${kind}".`,
      );
      met.add(kind);
    }
  }
  const move = moves[Math.floor(random() * moves.length)];
  const next = rules.next(position, move);
  demand(json(position) === was, "A function changed the position that it was given.");
  demand(
    json(rules.next(position, move)) === json(next),
    '"next" gives two positions for one move.',
  );
  demand(
    [0, 1, "draw", null].includes(rules.result(next)),
    '"result" is not 0, 1, "draw" or null.',
  );
  demand(
    isReadable(rules.visible(position) ?? {}, rules.visible(next) ?? {}),
    '"visible" must give { counts }, or a { grid } of 0, 1 and null in which each move fills one cell.',
  );
  return [move, next];
}

/** Throws an error that tells the first fault found, and the moves that lead to it. */
export function audit(rules: Rules): void {
  auditExports(rules);
  const [random, met] = [seededRandom(1), new Set<string>()];
  for (let game = 0; game < GAMES; game++) {
    const [made, seen] = [[] as Move[], new Set<string>()];
    try {
      let position = rules.start([]);
      demand(
        rules.result(position) === null && rules.turn(position) === 0,
        'At the start, "result" must be null and "turn" 0.',
      );
      while (rules.result(position) === null) {
        demand(!seen.has(json(position)), "A position has come again, so the game may never end.");
        demand(made.length < BOOK_LIMITS.moves, `The game has not ended in ${made.length} moves.`);
        seen.add(json(position));
        const [move, next] = auditMove(rules, position, random, met);
        made.push(move);
        position = next;
      }
      demand(typeof rules.why(position) === "string", '"why" gives no text.');
    } catch (error) {
      const when = made.length > 0
        ? `After the moves ${made.slice(0, 50).map((move) => json(move)).join(" ")}`
        : "Before any move";
      throw new Error(`${when}: ${error instanceof Error ? error.message : error}`);
    }
  }
  const unmet = Object.keys(rules.illegal).find((kind) => !met.has(kind));
  demand(!unmet, `In ${GAMES} games, no move was ever "${unmet}".`);
}
