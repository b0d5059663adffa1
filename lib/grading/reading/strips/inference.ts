/** Infers from text alone how a program draws its strip, and what the two words of a move mean. */

import { otherViews } from "./lists.ts";
import { rowViews } from "./rows.ts";
import { fitScale, type Reading, readingOf, type Strip, type View } from "./sighting.ts";

/** Which coin, from the left and from 0, and how far. */
interface Move {
  index: number;
  amount: number;
}

/** Two words that were typed at one output, and the output that they brought. */
export interface Observation {
  before: string;
  words: string[];
  output: string;
}

/** A way to name a coin. */
export interface Naming {
  kind: "label" | "count" | "square" | "letter";
  name(strip: Strip, coin: number): string;
}

const namings = (
  kind: Naming["kind"],
  froms: number[],
  name: (all: number[], coin: number) => number,
) =>
  froms.map((from): Naming => ({
    kind,
    name: ({ squares }, coin) =>
      (kind === "letter" ? String.fromCharCode : String)(name(squares, coin) + from),
  }));

const NAMINGS: Naming[] = [
  { kind: "label", name: ({ labels }, coin) => labels?.[coin] ?? "" },
  ...namings("count", [1, 0], (_, coin) => coin),
  ...namings("square", [0, 1, 2], (squares, coin) => squares[coin]),
  ...namings("count", [0, -1], (squares, coin) => squares.length - coin),
  ...namings("letter", [65, 97], (_, coin) => coin),
];

/** A way to say how far. Only `distance` is the handout's, but a program is graded in its own. */
export interface Meaning {
  kind: "distance" | "destination" | "miscounted";
  word(squares: readonly number[], move: Move): number;
}

const MEANINGS: Meaning[] = [
  { kind: "distance", word: (_, { amount }) => amount },
  ...[0, 1].map((from): Meaning => ({
    kind: "destination",
    word: (squares, { index, amount }) => squares[index] - amount + from,
  })),
  { kind: "miscounted", word: (_, { amount }) => amount - 1 },
  { kind: "miscounted", word: (_, { amount }) => amount + 1 },
  { kind: "miscounted", word: (_, { amount }) => -amount },
];

/** An observation in which, under some reading, one coin went left. */
export interface Slide {
  observation: Observation;
  strip: Strip;
  move: Move;
}

export interface Hypothesis {
  reading: Reading;
  naming: Naming;
  meaning: Meaning;
  /** The distance is typed before the coin. */
  swapped: boolean;
  slides: Slide[];
  /** How many of the slides are of the coin that was named, and how many just what was typed. */
  named: number;
  explained: number;
  /** How many observations changed the board in some other way, or could not be read. */
  puzzles: number;
}

export function wordsFor(
  { naming, meaning, swapped }: Pick<Hypothesis, "naming" | "meaning" | "swapped">,
  strip: Strip,
  move: Move,
): string[] {
  const words = [naming.name(strip, move.index), `${meaning.word(strip.squares, move)}`];
  return swapped ? words.reverse() : words;
}

/** Whether a board has gained one coin: a move that forgot to empty the square that it left. */
const isCopy = (before: number[], after: number[]): boolean =>
  after.length === before.length + 1 && before.every((square) => after.includes(square));

/** Whether a coin took all those to its right along: a move that shortened a gap, and no more. */
function isDrag(before: number[], after: number[], index: number): boolean {
  const amount = before[index] - after[index];
  return after.length === before.length &&
    before.every((square, coin) => coin < index || square - after[coin] === amount);
}

function slidesUnder({ read }: Reading, observations: Observation[]) {
  const [slides, copies]: Slide[][] = [[], []];
  let puzzles = 0;
  for (const observation of observations) {
    const [strip, after] = [read(observation.before), read(observation.output)?.squares];
    if (!strip) puzzles++;
    if (!strip || !after) continue;
    const changed = [...strip.squares.keys()].filter((coin) => strip.squares[coin] !== after[coin]);
    const [index] = changed;
    const amount = strip.squares[index] - after[index];
    const slid = after.length === strip.squares.length && changed.length === 1;
    if ((slid || isCopy(strip.squares, after)) && amount > 0) {
      (slid ? slides : copies).push({ observation, strip, move: { index, amount } });
    } else if (amount > 0 && isDrag(strip.squares, after, index)) {
      slides.push({ observation, strip, move: { index, amount } });
      puzzles++;
    } else if (changed.length > 0 || after.length !== strip.squares.length) puzzles++;
  }
  return slides.length > 0
    ? { slides, puzzles: puzzles + copies.length }
    : { slides: copies, puzzles };
}

/** The best account of a reading's slides. Of two as good, the one nearer the handout. */
function explain(reading: Reading, observations: Observation[]): Hypothesis | null {
  const seen = slidesUnder(reading, observations);
  if (seen.slides.length === 0) return null;
  let best: Hypothesis | null = null;
  for (const swapped of [false, true]) {
    const [first, second] = swapped ? [1, 0] : [0, 1];
    for (const naming of NAMINGS) {
      const named = seen.slides.filter(({ observation, strip, move }) =>
        naming.name(strip, move.index).toLowerCase() === observation.words[first].toLowerCase()
      );
      for (const meaning of MEANINGS) {
        const explained = named.filter(({ observation, strip, move }) =>
          String(meaning.word(strip.squares, move)) === observation.words[second]
        ).length;
        if (best && explained <= best.explained) {
          continue;
        }
        best = { ...seen, reading, naming, meaning, swapped, named: named.length, explained };
      }
    }
  }
  return best;
}

const coinsSeen = ({ slides }: Hypothesis): number =>
  slides.reduce((sum, { strip }) => sum + strip.squares.length, 0) / slides.length;

/** How many of a reading's outermost coins are always in one place, as a border would be. */
function fixtures({ slides }: Hypothesis): number {
  const isFixed = (coin: number): boolean =>
    new Set(slides.map(({ strip }) => strip.squares.at(coin))).size === 1;
  return [0, -1].filter(isFixed).length;
}

/** Negative when `a` is the better. Of two that explain as much, the one that overlooks no coin. */
export function compareHypotheses(a: Hypothesis, b: Hypothesis): number {
  return b.explained - a.explained || a.puzzles - b.puzzles || b.slides.length - a.slides.length ||
    fixtures(a) - fixtures(b) || coinsSeen(b) - coinsSeen(a);
}

/** A view's best account, if it sees most starts and some observation is a move under it. */
function hypothesisOf(view: View, starts: string[], observations: Observation[]) {
  const sightings = starts.flatMap((start) => view.see(start) ?? []);
  if (sightings.length < 0.7 * starts.length) return null;
  for (const { before, output } of observations) {
    const sighting = view.see(output);
    if (sighting && sighting.offsets.length === view.see(before)?.offsets.length) {
      sightings.push(sighting);
    }
  }
  const scale = fitScale(sightings);
  return scale && explain(readingOf(view, scale), observations);
}

/** For these starts: every reading under which some observation is a move, the best first. */
export function inferFrom(starts: string[]): (observations: Observation[]) => Hypothesis[] {
  const [rows, others] = [rowViews(starts), [...otherViews(starts)]];
  return (observations) =>
    [...rows(observations.map(({ output }) => output)), ...others]
      .flatMap((view) => hypothesisOf(view, starts, observations) ?? [])
      .sort(compareHypotheses);
}
