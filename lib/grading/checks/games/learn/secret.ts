/** A secret number is found by behaviour: the same start is given every first guess in turn. */

import { hintOf } from "../../../reading/hints.ts";
import { byFrequency, isNumeral, linesOf, questionOf, skeleton } from "../../../reading/text.ts";
import type { Reader } from "../../../reading/views.ts";
import { span } from "../rules/rules.ts";
import { fixedSeeds } from "../play/starts.ts";
import { type Reply, typeMoves, typeOne } from "../play/typing.ts";
import { type Fitter, isAligned } from "./fits.ts";
import { notationsFor } from "./notations.ts";
import { Unplayable } from "./unplayable.ts";

/** The starts that are glanced at, those of them that are swept, and those that are played. */
const [GLANCES, MOST_STARTS, PLAYED] = [30, 4, 2];

export const kindOf = ({ output, stop }: Reply): string => `${stop.kind} ${skeleton(output)}`;

/** The guess whose reply is like no other. Of several, one that ends the game or gives no hint. */
function secretOf(replies: Reply[], hints: Reader): number {
  const kinds = replies.map(kindOf);
  const odd = [...kinds.keys()].filter((at) =>
    kinds.indexOf(kinds[at]) === kinds.lastIndexOf(kinds[at])
  );
  const tests: ((at: number) => boolean)[] = [
    (at) => replies[at].stop.kind !== "waiting",
    (at) => !hints.read(replies[at].output),
    (at) => at > 0 && at < replies.length - 1,
  ];
  const left = tests.reduce((some, test) => some.some(test) ? some.filter(test) : some, odd);
  if (left.length === 1) return left[0];
  // A program that takes several guesses for right has the secret at their inner end, or their middle.
  const taken = [...replies.keys()].filter(tests[0]);
  if (taken.length === 0 || taken.length === replies.length) return -1;
  return taken[0] === 0
    ? taken.at(-1)!
    : taken.at(-1) === replies.length - 1
    ? taken[0]
    : taken[taken.length >> 1];
}

/** Reads hints from whatever a reply does not share with nearly all the others. */
function hintReader(replies: Reply[]): Reader {
  const lines = replies.flatMap(({ output }) => [...new Set(linesOf(output).map(skeleton))]);
  const common = [...Map.groupBy(lines, (line) => line)].filter(([, all]) =>
    all.length > 0.97 * replies.length
  );
  const hintIn = (output: string) =>
    hintOf(
      linesOf(output).filter((line) => !common.some(([known]) => known === skeleton(line))).join(
        "\n",
      ),
    ) ??
      hintOf(output);
  return {
    read: (output) => hintIn(output) && { hint: hintIn(output)!.side },
    isGuess: (output) => !hintIn(output)?.sure,
  };
}

export const fitSecret: Fitter = async ({ context, game, run, tried }) => {
  if (game.deal.kind !== "secret") return null;
  const { min, max } = game.deal;
  const [guesses, opening] = [span(min, max), run.typed];
  const sweeps: { seed: number; replies: Reply[] }[] = [];
  // A secret is in the range if its two ends are answered differently.
  const seeds = fixedSeeds("starts", GLANCES);
  const ends = await typeMoves(
    context,
    seeds.flatMap((seed) => [min, max].map((end) => ({ seed, opening, moves: [[`${end}`]] }))),
  );
  const endOf = (at: number): string => ends[at] ? kindOf(ends[at].at(-1)!) : "";
  const inside = seeds.filter((_, at) => endOf(2 * at) !== endOf(2 * at + 1));
  for (const seed of new Set([...inside, ...seeds].slice(0, MOST_STARTS))) {
    const games = await typeMoves(
      context,
      guesses.map((guess) => ({ seed, opening, moves: [[`${guess}`]] })),
    );
    if (games.length < guesses.length || games.some((replies) => replies.length < 2)) break;
    if (sweeps.length === 0) tried.push(...games.slice(0, 3));
    sweeps.push({ seed, replies: games.map(([, reply]) => reply) });
    // What takes any number alike, and then asks something else, is not asking for a guess.
    if (new Set(sweeps[0].replies.map(kindOf)).size === 1 && !isAligned(games)) return null;
  }
  if (sweeps.length === 0) return null;
  const all = sweeps.flatMap(({ replies }) => replies);
  const reader = hintReader(all);
  const found = sweeps.map(({ seed, replies }) => ({
    seed,
    secret: guesses[secretOf(replies, reader)],
  }))
    .filter(({ secret }) => secret !== undefined);
  const sides = new Set(
    all.map(({ output }) => JSON.stringify(reader.read(output) ?? undefined)).filter(Boolean),
  );
  // Hints that all point one way put the secret outside the range, unless a level has moved that.
  const isBeyond = opening.length === 0 && sides.size === 1 &&
    !all.some(({ output }) => reader.isGuess!(output));
  if (
    found.length === 0 && (sides.size === 2 || isBeyond) &&
    all.every(({ stop }) => stop.kind === "waiting")
  ) {
    const story =
      `No guess from ${min} to ${max} was taken for the right one, in ${sweeps.length} starts.`;
    throw new Unplayable(all[0].dialogue(), story, [isBeyond ? "starts" : "ends"]);
  }
  if (new Set(all.map(kindOf)).size === 1 && sides.size === 0) {
    const moves = [[`${min}`], [`${min}`]];
    const [, first, second] = await typeOne(context, { seed: seeds[0], opening, moves });
    const story =
      "The first guess got no answer, though the same guess then did. Every guess should get one.";
    if (
      second && hintOf(second.output)?.sure &&
      skeleton(first.output) === skeleton(questionOf(run.output))
    ) throw new Unplayable(second.dialogue(), story);
  }
  // A menu or a setting has its odd answers too, but they are always the same.
  const told = new Set(
    all.flatMap(({ output }) => reader.isGuess!(output) ? [] : JSON.stringify(reader.read(output))),
  );
  const isAtEnd = !opening.some(isNumeral) &&
    found.every(({ secret }) => secret === min || secret === max);
  const isMenu = told.size < (isAtEnd ? 1 : 2) &&
    byFrequency(found.map(({ secret }) => secret)).length < 2;
  if (found.length === 0 || isMenu) return null;
  const middle = (min + max) / 2;
  const chosen = found.toSorted((a, b) => Math.abs(a.secret - middle) - Math.abs(b.secret - middle))
    .slice(0, PLAYED);
  const [notation] = notationsFor(game.parts);
  const starts = chosen.map(({ seed, secret }) => ({ seed, opening, numbers: [secret], notation }));
  const asks = sweeps.filter(({ seed }) => seed === starts[0].seed).flatMap(({ replies }) =>
    [min, max].filter((end) => end !== chosen[0].secret).map((end) => replies[end - min])
  ).filter(({ stop }) => stop.kind === "waiting").map(({ output }) => output);
  const format = {
    context,
    game,
    against: "nobody" as const,
    starts,
    reader,
    sure: true,
    asks,
    retries: [],
    proof: {},
  };
  // Of a program's levels, the one with the stated range has secrets all over it.
  const isSpread = inside.length > 0.8 * GLANCES && found.some(({ secret }) => secret > middle);
  return { format, share: isSpread ? 1 : 0.9, isAligned: true };
};
