/**
 * What the answers before a one-pile Nim are for. Each is proved by changing it: the size of
 * the pile is the answer that makes the game longer, and a name is one that comes back.
 */

import { findCounter } from "../../../reading/counter.ts";
import { NAMES } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { isNumeral, numbersOf, wordsOf } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { OTHER_NAME } from "../../verifier.ts";
import type { Proof } from "../../witness.ts";
import { learnAsides } from "../play/asides.ts";
import type { Game } from "../play/format.ts";
import { type Reply, typeOne } from "../play/typing.ts";
import { span } from "../rules/rules.ts";
import { findNames } from "./names.ts";

/** A way into a game. */
export interface Way {
  kind: "person" | "computer";
  answers: string[];
  seed: number;
  /** A game in which every pick was 1, and the size of the pile with which it began. */
  sample: Reply[];
  size: number;
  /** Which answer is that size. Null when the program chooses its own. */
  sizeAt: number | null;
  /** Whether the sample's pile fell as the rules say. If not, the program or this is at fault. */
  isCounted: boolean;
  /** How much about it is unproved: the count, and each name that does not come back. */
  doubts: number;
  /** The experiments that proved the roles, for the verifier to make again. */
  proof: Required<Pick<Proof, "roles" | "names">>;
}

/** The largest pile that is played out. */
const LARGEST = 120;

export const ones = (count: number): string[][] => Array(count).fill(["1"]);
export const outputsOf = (replies: Reply[]): string[] => replies.map(({ output }) => output);

/** The dialogue up to a pick, or as far as it went. */
export const until = (replies: Reply[], pick: number): Dialogue =>
  replies.slice(0, pick + 1).at(-1)!.dialogue();

/** The outputs that asked for a sample's early picks. */
export const asksOf = (sample: Reply[]): string[] =>
  outputsOf(sample.slice(1, 5).filter(({ stop }) => stop.kind === "waiting"));

/** How many picks were made until the game's end, if it came to one. */
export function untilOver(replies: Reply[], prompts: Prompts): { over: boolean; picks: number } {
  const end = replies.findIndex((reply, pick) => pick > 0 && prompts.isOver(reply));
  return end < 0 ? { over: false, picks: replies.length - 1 } : { over: true, picks: end };
}

/** Plays from an opening, with these picks and then picks of 1. `most` is the largest legal pick. */
interface Trying {
  play(answers: string[], picks?: string[]): Promise<Reply[]>;
  prompts: Prompts;
  most: number;
}

/** Who is playing, if picks of 1 bring a pile down just as they should. */
function countedAs(sample: Reply[], { prompts, most }: Trying, size: number): Way["kind"] | null {
  const numbers = outputsOf(sample).map(numbersOf);
  const shows = (pick: number, n: number): boolean => numbers[pick]?.includes(n);
  const { over, picks } = untilOver(sample, prompts);
  if ([1, 2, 3].every((pick) => shows(pick, size - pick)) || (over && picks === size)) {
    return "person";
  }
  const falls = (pick: number, from: number): boolean =>
    pick > Math.min(3, picks - 1) ||
    span(1, most + 2).some((by) => shows(pick, from - by) && falls(pick + 1, from - by));
  return span(0, most).some((first) => shows(0, size - first) && falls(1, size - first))
    ? "computer"
    : null;
}

/** Who seems to be playing a game whose count is wrong, or not written. */
function seemsLike(sample: Reply[], { prompts, most }: Trying, size: number): Way["kind"] | null {
  const outputs = outputsOf(sample);
  const addressed = outputs.slice(1, 5).map((output) =>
    wordsOf(output).findLast((word) => NAMES.some((name) => name.toLowerCase() === word))
  );
  const counts = span(1, most + 2).some((taken) => numbersOf(outputs[1]).includes(size - taken));
  if (!counts && prompts.likeness(outputs[0]) < 0.5) return null;
  if (
    new Set(addressed).size === 2 && addressed.every((name, i) => name && name !== addressed[i + 1])
  ) {
    return "person";
  }
  const { over, picks } = untilOver(sample, prompts);
  if (over) return picks < 5 ? null : picks >= size - 3 ? "person" : "computer";
  if (!counts || new Set(outputs.map((output) => String(numbersOf(output)))).size <= 2) return null;
  const isQuick = numbersOf(outputs[3]).some((n) => n <= size - 6 && n >= size - 12);
  return isQuick ? "computer" : "person";
}

type Pile = Pick<Way, "kind" | "size" | "sizeAt" | "isCounted"> & { instead?: string };

/** The pile, if one of the answers says how big it is. */
async function typedPile(trying: Trying, answers: string[]): Promise<Pile | null> {
  const { play, prompts } = trying;
  const sample = await play(answers);
  let doubtful: Pile | null = null;
  for (const [sizeAt, line] of [...answers.entries()].reverse()) {
    const size = Number(line);
    if (!isNumeral(line) || size < 5) continue;
    for (const other of [size + 6, size - 3, size + 1]) {
      const changed = await play(answers.with(sizeAt, String(other)));
      const [usual, seen] = [sample, changed].map((one) => outputsOf(one).slice(1).join());
      if (changed.length < 5 || seen === usual) continue;
      if (
        prompts.likeness(changed[0].output) < prompts.likeness(sample[0].output)
      ) {
        continue;
      }
      const pile = { size, sizeAt, instead: String(other) };
      const kind = countedAs(sample, trying, size);
      if (kind && countedAs(changed, trying, other)) return { ...pile, kind, isCounted: true };
      const seeming = kind ?? seemsLike(sample, trying, size);
      if (seeming) doubtful ??= { ...pile, kind: seeming, isCounted: false };
    }
  }
  return doubtful;
}

/** The pile, as the program shows it or as long as it lasts, if a larger first pick takes more. */
async function ownPile(trying: Trying, answers: string[]): Promise<Pile | null> {
  const { play, prompts } = trying;
  const [sample, two] = [await play(answers), await play(answers, ["2"])];
  const three = await play(answers, ["3"]);
  const outputs = outputsOf(sample).slice(0, Math.min(4, 1 + asksOf(sample).length));
  const counter = findCounter(
    outputs,
    (counts) => counts.slice(1).every((n, i) => n !== null && n < (counts[i] ?? Infinity)),
  );
  const [[first], [second]] = outputs.map((output) => counter?.read(output) ?? []);
  const [length, ...shorter] = [sample, two, three].map((one) => untilOver(one, prompts).picks);
  const takesMore = counter
    ? two.length > 1 && counter.read(two[1].output)[0] < second
    : shorter.every((picks, i) => picks === length - 1 - i);
  const size = counter ? first ?? second + 1 : length;
  const kind = takesMore && size <= LARGEST && countedAs(sample, trying, size);
  return kind ? { kind, size, sizeAt: null, isCounted: true } : null;
}

/** The game that a run is about to play, if it is, and how picks of 1 went. */
export async function studyOpening(
  context: Context,
  game: Game,
  { seed, typed }: Dialogue,
): Promise<{ way?: Way; sample?: Reply[] }> {
  const known = new Map<string, Reply[]>();
  const play: Trying["play"] = async (answers, picks = []) => {
    const key = JSON.stringify([answers, picks]);
    const moves = [...picks.map((pick) => [pick]), ...ones(length)];
    if (!known.has(key)) known.set(key, await typeOne(context, { seed, opening: answers, moves }));
    return known.get(key)!;
  };
  let length = Math.min(LARGEST, Math.max(21, ...typed.filter(isNumeral).map(Number)) + 10);
  // A small pile is soon gone.
  const fewest = game.deal.kind === "asked" ? 4 : 2;
  let sample = await play(typed);
  if (asksOf(sample).length < fewest) return { sample };
  const named = outputsOf(await play(typed, [OTHER_NAME])).slice(2);
  if (named.some((output) => wordsOf(output).includes(OTHER_NAME.toLowerCase()))) return {};
  if (await learnAsides({ context, game }, [until(sample, 12)], typed.length)) {
    known.clear();
    sample = await play(typed);
    if (asksOf(sample).length < fewest) return { sample };
  }
  const prompts = new Prompts(asksOf(sample));
  const trying = { play, prompts, most: game.rules!.moves(game.rules!.start([10])).length };
  let pile = await typedPile(trying, typed);
  if (!pile?.isCounted) {
    if (!pile && !untilOver(sample, prompts).over) {
      length = LARGEST + 4;
      known.clear();
    }
    const own = await ownPile(trying, typed);
    // One more or less than was typed is a slip. Any other pile is the program's own choice.
    if (own && (!pile || Math.abs(own.size - pile.size) > 3)) pile = own;
  }
  if (!pile) return { sample };
  const { size, sizeAt, instead, kind, isCounted } = pile;
  const players = kind === "person" ? 2 : 1;
  const games = [sample, await play(typed, ["2"])].map((one) => ({
    seed,
    answers: until(one, Infinity).typed.slice(typed.length),
  }));
  const { opening: answers, names } = await findNames(context, typed, games, {
    players,
    fixed: sizeAt,
  });
  sample = await play(answers);
  if (asksOf(sample).length < fewest) return {};
  const roles = sizeAt === null ? [] : [{
    meaning: "the size of the pile",
    answer: sizeAt,
    instead: instead!,
    then: until(await play(answers.with(sizeAt, instead!)), Infinity).typed.slice(sizeAt + 1),
  }];
  const doubts = 3 * Number(!isCounted) + Math.max(0, players - names.length);
  const proof = { roles, names };
  return { sample, way: { kind, answers, seed, sample, size, sizeAt, isCounted, doubts, proof } };
}
