/** Learns a Nim with several piles: the look of each, and how a move is typed. */

import { gaugerFor, isWritten } from "../../../reading/piles/gauges.ts";
import { inferPiles, type Pile, readPiles } from "../../../reading/piles/inference.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { isNumeral, listed, questionOf, skeleton } from "../../../reading/text.ts";
import { numbersIn, type Reader } from "../../../reading/views.ts";
import { linesFor, type Notation, type Start } from "../play/format.ts";
import type { Suspicion } from "../play/stories.ts";
import { span } from "../rules/rules.ts";
import type { Dealing, Fitter, Probe } from "./study.ts";
import { asksIn, asksTwice, dealing, probe, tryGames } from "./study.ts";
import { failIfFrozen, unplayable } from "./unplayable.ts";

const PLAYED = 8;

/** One way in which a move might be typed. */
interface Spelling {
  names: string[];
  separator: string;
  amountFirst: boolean;
}

type Taking = Probe & { name: string; amount: number };

/** What a spelling has shown: the takings that reached a pile, and the others. */
interface Found extends Spelling {
  piles: Pile[];
  made: Taking[];
  others: Taking[];
}

/** The usual names come first: where two reach one pile, the earlier is kept. */
function spellingsFor(start: string, count: number): Spelling[] {
  const numbered = [...span(1, count), 0, count + 1, 9].map(String);
  const letters = [...(/\bB\b/.test(start) ? "ABCDEFG" : "abcdefg").slice(0, count + 1)];
  const isLettered = new RegExp(`\\b${letters.slice(0, Math.min(count, 3)).join("\\b[^]*\\b")}\\b`)
    .test(start);
  const labels = start.match(/^[^\p{L}\n]*\p{L}{2,}(?=[^\p{L}\n]*(?:\d|(\S)\1{3}).{0,20}$)/gmu);
  const words = [...new Set(labels)].map((line) => line.replace(/\P{L}/gu, ""));
  const first = /^(?:(?!pile|heap|row).)*how many/i.test(questionOf(start));
  return [isLettered ? [...letters, "z"] : [], numbered, words.length === count ? words : []]
    .filter(({ length }) => length > 0).flatMap((names) =>
      [first, !first].flatMap((amountFirst) =>
        ["\n", " ", ",", ...names === numbered ? [] : [""]]
          .map((separator) => ({ names, separator, amountFirst }))
      )
    );
}

async function trySpelling(study: Dealing, spelling: Spelling): Promise<Found> {
  const [{ runs, starts, game }, { separator, amountFirst, names }] = [study, spelling];
  const amounts = game.rules!.moves(game.rules!.start([3])).map((move) => move[1]);
  const [gauge, takings] = [gaugerFor(starts), [] as Taking[]];
  let piles: Pile[] = [];
  // The names that may be of no pile go one by one, since a runaway ends a batch.
  for (const some of [names.slice(0, 3), ...names.slice(3).map((name) => [name])]) {
    const moves = some.flatMap((name) => amounts.map((amount) => [name, `${amount}`]));
    const attempts = moves.map((words, at) => ({
      seed: runs[(takings.length + at) % runs.length].seed,
      words: amountFirst ? words.toReversed() : words,
    }));
    for (const one of await probe(study, separator, attempts)) {
      const [name, amount] = amountFirst ? one.words.toReversed() : one.words;
      takings.push({ ...one, name, amount: Number(amount) });
    }
    piles = inferPiles(gauge, starts, takings);
    if (piles.length < Math.min(2, Number(game.parts.pile) - 1)) break;
  }
  const made = takings.filter((one) => piles.some(({ name }) => name === one.name));
  return { ...spelling, piles, made, others: takings.filter((one) => !made.includes(one)) };
}

/** Empties each drawn pile that looks too big, to see whether a border is counted with it. */
async function discountBorders(study: Dealing, piles: Pile[], { read }: Reader, way: Notation) {
  const { game: { deal }, runs: [{ seed }], starts } = study;
  for (const [at, pile] of piles.entries()) {
    const sizes = starts.map((start) => numbersIn(read(start))[at]).filter(Boolean);
    const [least, counts] = [Math.min(...sizes), numbersIn(read(starts[0]))];
    const isLarge = deal.kind !== "dealt" || least > deal.min && Math.max(...sizes) > deal.max;
    if (isWritten(pile.keys[0]) || !isLarge || !(counts[at] <= 120)) continue;
    const moves = Array(counts[at]).fill(linesFor(way, way.words([at + 1, 1], { counts })!));
    const taken = (await tryGames(study, [{ seed, moves }]))[0].findIndex(({ output }, n) => {
      const due = counts.with(at, counts[at] - n);
      return n > 0 && `${numbersIn(read(output, { counts: due }))}` !== `${due}`;
    });
    if (taken > 0 && counts[at] - taken + 1 < least - 2) pile.border = counts[at] - taken + 1;
  }
}

/** Ends the check if one more pile is shown, and picks from it are taken, but it never falls. */
function failIfPileUnmoved({ starts }: Dealing, { piles, made, others }: Found): void {
  const [gauges, prompts] = [starts.map(gaugerFor(starts)), new Prompts(asksIn(made))];
  const series = [...gauges[0].keys()].map((key) => gauges.map((one) => one.get(key) ?? NaN))
    .filter((sizes) => sizes.every((size) => size > 0 && size < 12) && new Set(sizes).size > 2)
    .map((sizes) => `${sizes.map((size) => size - sizes[0])}`);
  const goesOn = ({ output, stop }: Taking) =>
    stop.kind === "waiting" && prompts.isOrdinary(output);
  const taken = others.find(({ name }) => others.every((one) => one.name !== name || goesOn(one)));
  if (new Set(series).size <= piles.length || !taken) return;
  const story = `the game went on, but pile ${taken.name} did not fall by what was taken.`;
  unplayable(taken.dialogue(), `After "${taken.words.join('" and "')}" ${story}`);
}

/** What is wrong with the number of piles, or with the numerals that stand before them. */
function faultOf({ piles, made, others }: Found, count: number): Suspicion | undefined {
  const names = piles.map(({ name }) => name);
  if (piles.length !== count) {
    // A pile that we cannot see would be answered otherwise than one that is surely not there.
    const odd = others.find(({ output, stop }) =>
      stop.kind === "waiting" && skeleton(output) !== skeleton(others.at(-1)!.output)
    );
    const reply = piles.length > count ? made.at(-1)! : odd ?? others[0] ?? made[0];
    const story = `Sticks can be taken from piles ${listed(names)}. The game must have ${count}.`;
    return { dialogue: reply.dialogue(), story, unsure: reply === odd };
  }
  const labels = piles.map(({ keys }) => /^\S+ (\d)\W? _$/m.exec(keys.join("\n"))?.[1]);
  const one = made.find(({ name }) => isNumeral(name) && labels[names.indexOf(name)] !== name);
  if (!one || new Set(labels.filter(Boolean)).size < count) return;
  const story = `Typing ${one.name} took sticks from a pile that is shown with another number.`;
  return { dialogue: one.dialogue(), story };
}

function notationOf({ piles, separator, amountFirst }: Found): Notation {
  const names = piles.map(({ name }) => name);
  /** The name that a pile beyond either end would have. */
  const beyond = (pile: number): string => {
    if (names.every(isNumeral)) return `${Number(names[0]) + pile - 1}`;
    const isLetter = names[0].length === 1 && pile > 0;
    return isLetter ? String.fromCharCode(names[0].charCodeAt(0) + pile - 1) : "?";
  };
  return {
    separator,
    words([pile, amount]): string[] | null {
      const words = [names[pile - 1] ?? beyond(pile), `${amount}`];
      if (!names[pile - 1] && names.includes(words[0])) return null;
      return amountFirst ? words.reverse() : words;
    },
  };
}

export const fitPiles: Fitter = async (opened) => {
  const [study, count] = [await dealing(opened), Number(opened.game.parts.pile)];
  const [{ context, runs, starts }, probes] = [study, [] as Probe[]];
  opened.explain = () => failIfFrozen(probes, starts);
  let found: Found | undefined;
  for (const spelling of spellingsFor(starts[0], count)) {
    if (context.budget.runaways >= 6 && probes.length > 0) break;
    const one = await trySpelling(study, spelling);
    probes.push(...one.made, ...one.others);
    const isEnough = one.piles.length >= Math.max(2, count - 1);
    if (isEnough) found = one;
    // A program that reads two words after one question is best given them on one line.
    if (isEnough ? one.separator !== "\n" || asksTwice(one.made) : found) break;
  }
  if (!found) return null;
  const [{ piles, made, others }, gauge, notation] = [found, gaugerFor(starts), notationOf(found)];
  const reader: Reader = { read: (output, due) => readPiles(gauge, piles, output, due) };
  await discountBorders(study, piles, reader, notation);
  if (piles.length < count) failIfPileUnmoved(study, found);
  const dealt = runs.flatMap(({ seed, typed: opening }, at): Start[] => {
    const numbers = numbersIn(reader.read(starts[at]));
    const isFair = numbers.some(Boolean) && numbers.every((size) => size >= 0 && size <= 100);
    return isFair ? [{ seed, opening, notation, numbers }] : [];
  }).slice(0, PLAYED);
  // The rules are played with the piles that there are, so that one too few costs one check.
  const [faults, retries] = [{ "pile-count": faultOf(found, count) }, asksIn(others)];
  return dealt.length > 0 ? { starts: dealt, reader, asks: asksIn(made), retries, faults } : null;
};
