/** The computer's moves are hidden until they are made, so its games are found by playing them. */

import { findCounts } from "../../../reading/counts.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { remembering } from "../../../reading/text.ts";
import { isSameView, type Reader } from "../../../reading/views.ts";
import type { Move, Rules } from "../rules/rules.ts";
import { fixedRandom, fixedSeeds, pick } from "../starts.ts";
import { lineOf, type Ply } from "./book.ts";
import { type Fitter, isAligned, presumed } from "./learn.ts";
import { notationsFor } from "./notations.ts";
import { type Bout, type Table, typeMoves } from "./table.ts";

const GAMES = 12;

/** The moves that leave the other player with none that wins. */
function winningMoves(rules: Rules): (position: unknown) => Move[] {
  const known = remembering((json): Move[] => {
    const position = JSON.parse(json);
    return rules.moves(position).filter((move) => {
      const next = rules.next(position, move);
      const result = rules.result(next);
      return result === null
        ? known(JSON.stringify(next)).length === 0
        : result === rules.turn(position);
    });
  });
  return (position) => known(JSON.stringify(position));
}

/**
 * Plays a game, as player 0. Each of its plies is a move and the computer's answer: the one that
 * the program shows, or else one that it could have made, from which it is then seen to depart.
 */
async function discover(
  table: Pick<Table, "context" | "opening" | "notation">,
  [rules, reader, prompts]: [Rules, Reader, Prompts],
  seed: number,
  start: unknown,
  choose: (position: unknown) => Move,
): Promise<Bout & { isExplained: boolean }> {
  const [all, typed] = [[] as Move[], [] as string[][]];
  let [position, isExplained] = [start, true];
  const make = (move: Move): void => {
    all.push(move);
    position = rules.next(position, move);
  };
  while (rules.result(position) === null) {
    make(choose(position));
    typed.push(table.notation.spell(all.at(-1)!)!);
    if (rules.result(position) !== null) break;
    const reply = isExplained
      ? (await typeMoves(table, [{ seed, moves: typed }]))[0].at(-1)!
      : null;
    const seen = reply && reader.read(reply.output);
    const answers = rules.moves(position);
    const ending = answers.find((move) => rules.result(rules.next(position, move)) !== null);
    const shown = answers.find((move) =>
      isSameView(seen, rules.visible(rules.next(position, move)))
    );
    const answer: Move | undefined = reply && prompts.isOver(reply) ? ending ?? shown : shown;
    isExplained &&= answer !== undefined;
    make(answer ?? answers[0]);
  }
  const line = lineOf(rules, start, all);
  const plies = line.plies.flatMap((ply, at): Ply[] => {
    const { after, settles } = line.plies[at + 1] ?? ply;
    return at % 2 === 0 ? [{ ...ply, after, settles }] : [];
  });
  return { seed, line: { ...line, plies }, isExplained };
}

export const fitComputer: Fitter = async ({ context, game, run, tried }) => {
  const rules = game.rules!;
  const base = { context, game, opening: run.typed, notation: notationsFor(game.parts)[0] };
  const seeds = fixedSeeds("starts", GAMES);
  const probes = await typeMoves(
    base,
    seeds.map((seed) => ({ seed, moves: [["1"], ["1"], ["1"]] })),
  );
  tried.push(...probes);
  const going = probes.map((replies) =>
    replies.filter(({ stop }, at) =>
      stop.kind === "waiting" && (at < 3 || isAligned([[replies[at], replies[1]]]))
    )
  );
  const reader = findCounts(
    going.map((replies) => replies.map(({ output }, at) => ({ output, view: { counts: [-at] } }))),
    false,
  );
  if (!reader) return null;
  const prompts = new Prompts(
    going.flatMap((replies) => replies.slice(1)).map(({ output }) => output),
  );
  const [random, winning] = [fixedRandom("computer"), winningMoves(rules)];
  const starts = probes.map(([{ output }]) => {
    const view = reader.read(output);
    return view && "counts" in view && view.counts.every((n) => n > 0 && n < 200)
      ? view.counts
      : presumed(game.deal, run.typed);
  });
  const bouts = [];
  for (const [at, numbers] of starts.entries()) {
    // Half of the games are played to win, so that each side's ending is seen.
    const choose = (position: unknown): Move =>
      at % 2 === 1 && winning(position)[0] || pick(rules.moves(position), random);
    bouts.push(
      await discover(base, [rules, reader, prompts], seeds[at], rules.start(numbers), choose),
    );
  }
  const [share, aligned] = [
    bouts.filter(({ isExplained }) => isExplained).length / bouts.length,
    isAligned(probes),
  ];
  return {
    table: { ...base, reader, numbers: starts[0], bouts, sure: aligned },
    share,
    isAligned: aligned,
  };
};
