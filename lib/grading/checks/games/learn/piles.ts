/** Learns a Nim with several piles: the look of each, and how a move is typed. */

import { gaugerFor, isWritten } from "../../../reading/piles/gauges.ts";
import { inferPiles, type Pile, readPiles } from "../../../reading/piles/inference.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { isNumeral, listed, questionOf, skeleton } from "../../../reading/text.ts";
import { numbersIn, type Reader } from "../../../reading/views.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { type Format, linesFor, type Notation } from "../play/format.ts";
import type { Suspicion } from "../play/suspicion.ts";
import { typeOne } from "../play/typing.ts";
import { span } from "../rules/rules.ts";
import type { Study } from "./dealt.ts";
import { askedBy, asksTwice, type Probe, probe } from "./probes.ts";
import { Unplayable } from "./unplayable.ts";

/** One way in which a move might be typed. */
interface Spelling {
  names: string[];
  separator: string;
  amountFirst: boolean;
}

/** The usual names come first: where two reach one pile, the earlier is kept. */
function spellingsFor(start: string, count: number): Spelling[] {
  const numbered = [...span(1, count), 0, count + 1, 9].map(String);
  const letters = [..."ABCDEFG".slice(0, count + 1), "Z"];
  const lettered = /\bA\b[^]*\bB\b[^]*\bC\b|\ba\b[^]*\bb\b[^]*\bc\b/.test(
    count > 2 ? start : `${start} C c`,
  );
  const cased = /\bB\b/.test(start) ? letters : letters.map((name) => name.toLowerCase());
  const worded = [
    ...new Set(start.match(/^[^\p{L}\n]*\p{L}{2,}(?=[^\p{L}\n]*(?:\d|(\S)\1{3}).{0,20}$)/gmu)),
  ]
    .map((line) => line.replace(/\P{L}/gu, ""));
  const amountFirst = /^(?:(?!pile|heap|row).)*how many/i.test(questionOf(start));
  return [
    ...lettered ? [cased] : [],
    numbered,
    ...worded.length === count ? [[...worded, "none"]] : [],
  ]
    .flatMap((names) =>
      [amountFirst, !amountFirst].flatMap((first) =>
        ["\n", " ", ",", ...names === numbered ? [] : [""]].map((separator) => ({
          names,
          separator,
          amountFirst: first,
        }))
      )
    );
}

/** What a spelling has shown. The takings include those at piles that are not there. */
interface Found extends Spelling {
  piles: Pile[];
  takings: (Probe & { name: string; amount: number })[];
}

const PLAYED = 8;

const isOf = ({ piles }: Found) => (taking: object): boolean =>
  piles.some(({ name }) => "name" in taking && name === taking.name);

async function trySpelling(study: Study, spelling: Spelling): Promise<Found> {
  const [{ runs, starts, game }, { separator, amountFirst, names }] = [study, spelling];
  const gauge = gaugerFor(starts);
  const amounts = game.rules!.moves(game.rules!.start([3])).map((move) => move[1]);
  const takings: Found["takings"] = [];
  // The names that may be of no pile go one by one, since a runaway ends a batch.
  for (const some of [names.slice(0, 3), ...names.slice(3).map((name) => [name])]) {
    const attempts = some.flatMap((name) =>
      amounts.map((amount) => amountFirst ? [`${amount}`, name] : [name, `${amount}`])
    )
      .map((words, at) => ({
        seed: runs[(takings.length + at) % runs.length].seed,
        words: words as [string, string],
      }));
    for (const one of await probe({ ...study, separator }, attempts)) {
      const [name, amount] = amountFirst ? one.words.toReversed() : one.words;
      takings.push({ ...one, name, amount: Number(amount) });
    }
    if (
      some.length > 1 &&
      inferPiles(gauge, starts, takings).length < Math.min(2, Number(game.parts.pile) - 1)
    ) break;
  }
  study.tried.push(takings);
  return { ...spelling, takings, piles: inferPiles(gauge, starts, takings) };
}

/** Empties each drawn pile that looks too big, to see whether a border is counted with its sticks. */
async function discountBorders(
  { context, game: { deal }, opening, runs, starts }: Study,
  piles: Pile[],
  reader: Reader,
  notation: Notation,
): Promise<void> {
  for (const [at, pile] of piles.entries()) {
    const sizes = starts.map((start) => numbersIn(reader.read(start))[at]).filter(Boolean);
    const isLarge = deal.kind !== "dealt" ||
      Math.min(...sizes) > deal.min && Math.max(...sizes) > deal.max;
    const counts = numbersIn(reader.read(starts[0]));
    if (isWritten(pile.keys[0]) || !isLarge || !(counts[at] <= 120)) continue;
    const moves = Array(counts[at]).fill(
      linesFor(notation, notation.words([at + 1, 1], { counts })!),
    );
    const replies = await typeOne(context, { seed: runs[0].seed, opening, moves });
    const taken = replies.findIndex(({ output }, n) => {
      const due = counts.with(at, counts[at] - n);
      return n > 0 && String(numbersIn(reader.read(output, { counts: due }))) !== String(due);
    });
    const left = counts[at] - taken + 1;
    if (taken > 0 && left < Math.min(...sizes) - 2) pile.border = left;
  }
}

/** Ends the check if one more pile is shown, and picks from it are taken, but it never falls. */
function failIfPileUnmoved({ starts }: Study, found: Found, prompts: Prompts): void {
  const gauges = starts.map(gaugerFor(starts));
  const series = [...gauges[0].keys()].map((key) => gauges.map((one) => one.get(key) ?? NaN))
    .filter((sizes) => sizes.every((size) => size > 0 && size < 12) && new Set(sizes).size > 2)
    .map((sizes) => String(sizes.map((size) => size - sizes[0])));
  const others = Map.groupBy(found.takings.filter((one) => !isOf(found)(one)), ({ name }) => name);
  const [taken] = [...others.values()]
    .find((own) =>
      own.every(({ after, stop }) => stop.kind === "waiting" && prompts.isOrdinary(after))
    ) ?? [];
  if (new Set(series).size <= found.piles.length || !taken) return;
  const story = `After "${
    taken.words.join('" and "')
  }" the game went on, but pile ${taken.name} did not fall by what was taken.`;
  throw new Unplayable(taken.dialogue(), story);
}

/** What is wrong with the number of piles, or with the numerals that stand before them. */
function faultOf(found: Found, count: number): Suspicion | undefined {
  const [{ piles, takings }, names] = [found, found.piles.map(({ name }) => name)];
  const at = (pile: number): Probe => takings.find(({ name }) => name === names.at(pile))!;
  if (piles.length !== count) {
    const others = takings.filter((one) => !isOf(found)(one));
    // A pile that we cannot see would be answered otherwise than one that is surely not there.
    const odd = others.find(({ after, stop }) =>
      stop.kind === "waiting" && skeleton(after) !== skeleton(others.at(-1)!.after)
    );
    const story = `Sticks can be taken from ${piles.length} piles: ${
      listed(names)
    }. The game must have ${count}.`;
    const reply = piles.length > count ? at(-1) : odd ?? others[0] ?? takings[0];
    return { dialogue: reply.dialogue(), story, unsure: reply === odd };
  }
  const labels = piles.map(({ keys }) =>
    keys.map((key) => /^\S+ (\d)\W? _$/.exec(key)?.[1]).find(Boolean)
  );
  const misled = names.findIndex((name, pile) => labels[pile] !== name);
  if (
    misled < 0 || labels.includes(undefined) || new Set(labels).size < count ||
    !names.every(isNumeral)
  ) return;
  const story = `Typing ${names[misled]} took sticks from the pile that is shown as ${
    labels[misled]
  }. A pile must answer to its own number.`;
  return { dialogue: at(misled).dialogue(), story };
}

function notationOf({ piles, separator, amountFirst }: Found): Notation {
  const names = piles.map(({ name }) => name);
  /** The name that a pile beyond either end would have. */
  const beyond = (pile: number): string =>
    names.every(isNumeral)
      ? `${Number(names[0]) + pile - 1}`
      : names[0].length > 1
      ? "none"
      : pile < 1
      ? "?"
      : String.fromCharCode(names[0].charCodeAt(0) + pile - 1);
  return {
    separator,
    words([pile, amount]): string[] | null {
      const words = [names[pile - 1] ?? beyond(pile), `${amount}`];
      return !names[pile - 1] && names.includes(words[0])
        ? null
        : amountFirst
        ? words.reverse()
        : words;
    },
  };
}

export async function studyPiles(study: Study): Promise<Format | null> {
  const [{ context, game, opening, runs, starts, tried }, count] = [
    study,
    Number(study.game.parts.pile),
  ];
  let found: Found | undefined;
  for (const spelling of spellingsFor(starts[0], count)) {
    if (tried.flat().filter(({ stop }) => isRunaway(stop)).length >= 6) break;
    const one = await trySpelling(study, spelling);
    const isEnough = one.piles.length >= Math.max(2, count - 1);
    if (isEnough) found = one;
    // A program that reads two words after one question is best given them on one line.
    if (isEnough ? one.separator !== "\n" || asksTwice(one.takings.filter(isOf(one))) : found) {
      break;
    }
  }
  if (!found) return null;
  const [{ piles, takings }, gauge, notation] = [found, gaugerFor(starts), notationOf(found)];
  const reader: Reader = {
    read(output, expected) {
      const counts = readPiles(gauge, piles, output, expected && numbersIn(expected));
      return counts && { counts };
    },
  };
  await discountBorders(study, piles, reader, notation);
  const asked = askedBy(takings, isOf(found));
  if (piles.length < count) failIfPileUnmoved(study, found, new Prompts(asked.asks));
  const dealt = runs.map(({ seed }, at) => ({
    seed,
    opening,
    notation,
    numbers: numbersIn(reader.read(starts[at])),
  }))
    .filter(({ numbers }) =>
      numbers.length > 0 && numbers.every((size) => size >= 0 && size <= 100) &&
      numbers.some(Boolean)
    );
  if (dealt.length === 0) return null;
  // The rules are played with the piles that there are, so that one too few costs one check.
  const faults = { "pile-count": faultOf(found, count) };
  return {
    context,
    game,
    against: "person",
    starts: dealt.slice(0, PLAYED),
    reader,
    sure: true,
    ...asked,
    proof: {},
    faults,
  };
}
