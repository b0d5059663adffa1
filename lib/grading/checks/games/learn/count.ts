/** Learns a Nim with one pile: how the count is shown, and what piles to play. */

import { type Counter, findCounter } from "../../../reading/counter.ts";
import { NAMES } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { numbersOf, questionOf } from "../../../reading/text.ts";
import { numbersIn, type Reader } from "../../../reading/views.ts";
import { OTHER_NAME } from "../../verifier.ts";
import { largestPick, type Start } from "../play/format.ts";
import { outputSoFar, soundStarts } from "../play/starts.ts";
import { outputsOf, until } from "../play/typing.ts";
import { findPile, LARGEST, lengthOf, type Pile, type Sampled } from "./count_size.ts";
import { asksMode, comesFirst, PILE } from "./guesses.ts";
import { notationsFor } from "./notations.ts";
import { asksIn, type Fitter, isAligned, type Study, tryGames } from "./study.ts";
import { unplayable } from "./unplayable.ts";

/** The other piles that are asked for, and the games against the computer. */
const [SIZES, COMPUTER_GAMES] = [[7, 3, 12, 30], 24];

function counterOf({ sample, prompts }: Sampled, { against, size }: Pile): Counter | null {
  const picks = lengthOf(sample, prompts);
  const among = (most: number): string[] => outputsOf(sample.slice(0, Math.min(picks, most)));
  const falls = (counts: (number | null)[], by: number): boolean =>
    counts.every((n, pick) => n !== null && n <= (counts[pick - 1] ?? size + by) - by);
  if (against === "computer") {
    return findCounter(among(4), (counts) => falls(counts, 1) && counts[0]! >= size - 5);
  }
  const outputs = among(Math.min(15, size - 1));
  const right = findCounter(outputs, (all) => all.every((n, at) => (n ?? size) === size - at));
  // A game that does not last as long as it should is told truly by a count that falls wrongly.
  return right || picks === size
    ? right
    : findCounter(outputs, (all) => falls(all, 0) && all[0] === size && all.at(-1)! < size - 2);
}

/** Another drawing, of a pick say, could be taken for a drawn count, so that is never wrong. */
const readerOf = ({ read, written }: Counter): Reader => ({
  read(output, expected) {
    const counts = read(output);
    if (expected && counts.includes(numbersIn(expected)[0])) return expected;
    return counts.length > 0 && (written || !expected) ? { counts: counts.slice(0, 1) } : null;
  },
});

/** Starts with other piles. A program may refuse a size, or raise it. */
async function otherSizes(sampled: Sampled, { role, size }: Pile, own: Start): Promise<Start[]> {
  const [{ opening, sample, prompts, play }, starts] = [sampled, [] as Start[]];
  for (const other of role ? SIZES.filter((n) => n !== size) : []) {
    const answers = opening.with(role!.answer, `${+opening[role!.answer] + other - size}`);
    const [replies, usual] = [await play(answers), lengthOf(sample, prompts)];
    const isAsLong = usual < Infinity
      ? lengthOf(replies, prompts) - other === usual - size
      : numbersOf(replies.at(1)?.output ?? "").includes(other - 1);
    if (isAsLong && prompts.knows(replies[0].output)) {
      starts.push({ ...own, opening: answers, numbers: [other] });
    }
  }
  return starts;
}

/** The computer's picks follow the seed, and so may the pile. */
async function otherSeeds({ context }: Study, { read }: Counter, own: Start): Promise<Start[]> {
  return (await soundStarts(context, own.opening, COMPUTER_GAMES))
    .map((run) => ({ ...own, seed: run.seed, numbers: read(outputSoFar(run)).slice(0, 1) }))
    .filter(({ numbers: [count] }) => count > 0 && count <= LARGEST);
}

export const fitCount: Fitter = async (study) => {
  const { game, run: { seed, typed: opening, output } } = study;
  const ones = Array(LARGEST + 3).fill(["1"]);
  const play: Sampled["play"] = async (opening, first = "1") =>
    (await tryGames(study, [{ opening, moves: [[first], ...ones] }]))[0];
  const sample = await play(opening);
  const [asks, early] = [asksIn(sample.slice(1, 5)), until(sample, 4)];
  if (opening.includes(`${PILE}`) && !comesFirst(output) && !asksMode(output)) {
    const story = early.storyOfStop("go on with the game until none are left");
    study.explain = () => early.waiting || unplayable(early, story, ["legal-moves", "modes"]);
  }
  // A small pile is soon gone, and a first pick that comes back was a name.
  if (asks.length < (game.deal.kind === "asked" ? 4 : 2)) return null;
  const named = outputsOf(await play(opening, OTHER_NAME)).slice(2).join();
  if (named.toLowerCase().includes(OTHER_NAME.toLowerCase())) return null;
  const sampled = { opening, sample, play, prompts: new Prompts(asks), most: largestPick(game) };
  const pile = await findPile(sampled);
  if (!pile) return null;
  const isAlone = !opening.join().includes(NAMES[1]) &&
    asks.every((output) => questionOf(output).includes(NAMES[0]));
  // Picks that take too many look like a computer's, and one whose picks are lost like a person's.
  const isSolo = isAlone &&
    (game.against === "either" || pile.isCounted && pile.against === "computer");
  const against = isSolo ? "computer" : game.against === "either" ? pile.against : game.against;
  const share = pile.isCounted && (isSolo || against === pile.against) ? 1 : 0.7;
  // A pile of one more or less than was typed is one fault, and the game is played as it stands.
  const picks = lengthOf(sample, sampled.prompts);
  const isSlip = Math.abs(picks - pile.size) === 1 &&
    sample.slice(0, 4).every(({ output }, pick) => numbersOf(output).includes(picks - pick));
  Object.assign(pile, { against }, isSlip && { size: picks });
  const counter = counterOf(sampled, pile);
  const own = { seed, opening, numbers: [pile.size], notation: notationsFor(game.parts)[0] };
  const starts = against === "person"
    ? [own, ...await otherSizes(sampled, pile, own)]
    : counter && await otherSeeds(study, counter, own);
  // A program that does not end may say so in the words in which it asks again.
  const retries = picks < Infinity ? [] : outputsOf(await play(opening, "99")).slice(1, 2);
  return {
    ...{ against, asks, retries, share, isAligned: pile.isCounted || isAligned([sample]) },
    starts: starts?.length ? starts : [own],
    reader: counter && readerOf(counter),
    proof: { roles: pile.role ? [pile.role] : [] },
  };
};
