/** A secret number is found by behaviour: the same start is given every first guess in turn. */

import { hintOf, soundsRight } from "../../../reading/hints.ts";
import { Prompts } from "../../../reading/prompts.ts";
import {
  gistOf,
  isNumeral,
  kindOf,
  linesOf,
  remembering,
  skeleton,
} from "../../../reading/text.ts";
import { isSameView, type Reader } from "../../../reading/views.ts";
import { fixedSeeds } from "../play/starts.ts";
import { REFUSAL } from "../play/stories.ts";
import type { Reply } from "../play/typing.ts";
import { span } from "../rules/rules.ts";
import { limitOf } from "./limit.ts";
import { notationsFor } from "./notations.ts";
import { asksIn, type Fitter, isAligned, type Study, tryGames } from "./study.ts";
import { unplayable } from "./unplayable.ts";

/** The starts that are glanced at, those of them that are swept, and those that are played. */
const [GLANCES, MOST_STARTS, PLAYED] = [30, 4, 2];

/** The reply to each first guess at one start. */
type Sweep = { seed: number; replies: (Reply & { guess: number })[] };

/** The guess whose reply is like no other. Of several, one that ends the game or gives no hint. */
function secretOf(replies: Reply[], hints: Reader): number | undefined {
  const [kinds, all, last] = [replies.map(kindOf), [...replies.keys()], replies.length - 1];
  const odd = all.filter((at) => kinds.indexOf(kinds[at]) === kinds.lastIndexOf(kinds[at]));
  const tests: ((at: number) => boolean)[] = [
    (at) => replies[at].stop.kind !== "waiting",
    (at) => !hints.read(replies[at].output),
    (at) => at > 0 && at < last,
  ];
  const left = tests.reduce((some, test) => some.some(test) ? some.filter(test) : some, odd);
  // Where several guesses are taken for right, the secret is their inner end, or their middle.
  const isRight = all.some(tests[0]) ? tests[0] : (at: number) => soundsRight(replies[at].output);
  const taken = left.length === 1 ? left : all.filter(isRight);
  if (taken.length === replies.length) return;
  return taken.at(taken[0] === 0 ? -1 : taken.at(-1) === last ? 0 : taken.length >> 1);
}

/** Reads hints from whatever a reply does not share with nearly all the others. */
function hintReader(replies: Reply[]): Reader {
  const lines = replies.flatMap(({ output }) => [...new Set(linesOf(output).map(skeleton))]);
  const seen = Map.groupBy(lines, (line) => line);
  const isOwn = (line: string) => !(seen.get(skeleton(line))?.length! > 0.97 * replies.length);
  const hintIn = remembering((all) => hintOf(linesOf(all).filter(isOwn).join("\n")) ?? hintOf(all));
  return {
    read: (output) => hintIn(output) && { hint: hintIn(output)!.side },
    isGuess: (output) => !hintIn(output)?.sure,
  };
}

/**
 * Words that were never seen on the side that we read in them are more likely a joke, or a slip of
 * ours, than a fault, if other words are read rightly.
 */
function doubting({ read, isGuess }: Reader, sweeps: (Sweep & { secret: number })[]): Reader {
  const borneOut = sweeps.flatMap(({ replies, secret }) =>
    replies.filter(({ output, guess }) =>
      isSameView(read(output), { hint: guess < secret ? "higher" : "lower" })
    )
  );
  const known = new Set(borneOut.map(({ output }) => skeleton(output)));
  return {
    read,
    isGuess: (text) => isGuess!(text) || known.size > 0 && !known.has(skeleton(text)),
  };
}

async function failIfUnanswered(study: Study, guesses: number[]): Promise<void> {
  const games = await tryGames(study, guesses.map((n) => ({ moves: Array(3).fill([`${n}`]) })));
  for (const [start, first, ...later] of games.filter(({ length }) => length > 2)) {
    const answer = later.find(({ output }) => hintOf(output)?.sure);
    const isBare = ["", gistOf(start)].includes(skeleton(first.output));
    const story = "The first guess got no answer, though the same guess then did. Each needs one.";
    if (answer && isBare) unplayable(answer.dialogue(), story);
  }
}

export const fitSecret: Fitter = async (study) => {
  const { game: { deal, parts }, run: { typed: opening } } = study;
  if (deal.kind !== "secret") return null;
  const [{ min, max }, seeds] = [deal, fixedSeeds("starts", GLANCES)];
  const guessing = (seeds: number[], guesses: number[]): Promise<Reply[][]> =>
    tryGames(study, seeds.flatMap((seed) => guesses.map((n) => ({ seed, moves: [[`${n}`]] }))));
  study.explain = () => failIfUnanswered(study, [min, max]);
  // A secret is in the range if its two ends are answered differently.
  const ends = (await guessing(seeds, [min, max])).map((replies) => kindOf(replies.at(-1)!));
  const inside = seeds.filter((_, at) => ends[2 * at] !== ends[2 * at + 1]);
  const sweeps: Sweep[] = [];
  for (const seed of new Set([...inside, ...seeds].slice(0, MOST_STARTS))) {
    const games = await guessing([seed], span(min, max));
    if (games.length <= max - min || games.some((replies) => replies.length < 2)) break;
    sweeps.push({ seed, replies: games.map(([, reply], at) => ({ ...reply, guess: min + at })) });
    // What takes any number alike, and then asks something else, is not asking for a guess.
    if (new Set(sweeps[0].replies.map(kindOf)).size === 1 && !isAligned(games)) return null;
  }
  const all = sweeps.flatMap(({ replies }) => replies);
  const [reader, middle, [notation]] = [hintReader(all), (min + max) / 2, notationsFor(parts)];
  const found = sweeps.map((one) => ({ ...one, secret: min + secretOf(one.replies, reader)! }))
    .filter(({ secret }) => secret >= min)
    .sort((a, b) => Math.abs(a.secret - middle) - Math.abs(b.secret - middle));
  const sidesOf = (some: Reply[]): number =>
    new Set(some.flatMap(({ output }) => Object.values(reader.read(output) ?? {}))).size;
  const plain = all.filter(({ output }) => !reader.isGuess!(output));
  // Hints that all point one way put the secret outside the range, unless a level has moved that.
  const isBeyond = opening.length === 0 && sidesOf(all) === 1 && plain.length === all.length;
  if (found.length === 0 && (sidesOf(all) === 2 || isBeyond) && asksIn(all).length === all.length) {
    const story = `No guess from ${min} to ${max} was right, in ${sweeps.length} starts.`;
    unplayable(all[0].dialogue(), story, [isBeyond ? "starts" : "ends"]);
  }
  const isDeaf = all.length > max - min && new Set(all.map(kindOf)).size === 1 &&
    /guess|number/.test(gistOf(study.run)) && asksIn(all)[0] && !REFUSAL.test(all[0].output);
  const story = "Every guess gets the same reply. It should say higher or lower.";
  if (isDeaf) study.explain = () => unplayable(all[0].dialogue(), story, ["shows-position"]);
  if (found.length === 0) return null;
  // A menu or a setting has its odd answers too, but always the same, and no two sides to them.
  const [[{ seed, secret, replies }], kinds] = [found, found[0].replies.map(kindOf)];
  const isParted = secret > min + 1 && secret < max - 1 && kinds[0] === kinds[1] &&
    kinds[0] !== kinds.at(-1);
  const isTold = sidesOf(plain) > (!opening.some(isNumeral) && [min, max].includes(secret) ? 0 : 1);
  if (!isParted && !isTold && found.every((one) => one.secret === secret)) return null;
  const starts = found.slice(0, PLAYED)
    .map(({ seed, secret }) => ({ seed, opening, numbers: [secret], notation }));
  // Of a program's levels, the one with the stated range has secrets all over it.
  const isSpread = inside.length > 0.8 * GLANCES && found.some(({ secret }) => secret > middle);
  const misses = [replies[0], replies.at(-1)!].filter((one) => kindOf(one) !== kinds[secret - min]);
  const asks = asksIn(misses);
  // A reply that a guess outside the range gets, and hardly any inside it, is a refusal.
  const isRare = (one: Reply): boolean => kinds.filter((kind) => kind === kindOf(one)).length <= 2;
  const outside = (await guessing([seed], [min - 1, max + 1])).flatMap((game) => game.slice(1));
  const retries = asksIn(outside.filter(isRare)).filter((text) =>
    !reader.read(text) && new Prompts(asks).asks(text)
  );
  const limit = study.game.mayLimit ? await limitOf(study, starts) : undefined;
  // Our own answers may have made the range a sliver of the stated one.
  const sure = !opening.some(isNumeral) || found.some(({ secret }) => secret > (min + middle) / 2);
  const share = isSpread ? 1 : 0.9;
  return { starts, reader: doubting(reader, found), asks, retries, limit, share, sure };
};
