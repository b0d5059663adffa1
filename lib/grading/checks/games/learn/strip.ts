/** Learns a strip of coins: the look of its board, and how a move is typed. */

import { isPacked } from "../../../../games/coins.ts";
import { compareHypotheses, type Hypothesis, wordsFor } from "../../../reading/strips/inference.ts";
import { readingOf, type Strip } from "../../../reading/strips/sighting.ts";
import { numbersIn, type Reader } from "../../../reading/views.ts";
import type { Dialogue } from "../../dialogue.ts";
import { type Notation, planOf, type Start } from "../play/format.ts";
import { fixedRandom, outputSoFar, soundStarts } from "../play/starts.ts";
import { play } from "../play/survey.ts";
import { inOrder } from "../rules/book.ts";
import { experiment, type Findings, isConvincing } from "./strip_experiments.ts";
import { failIfCoinIgnored, faultsOf } from "./strip_faults.ts";
import { asksIn, type Dealing, dealing, type Fit, type Fitter, formatOf } from "./study.ts";
import { failIfFrozen } from "./unplayable.ts";

/** The starts that are played, and those among which the most unusual are looked for. */
const [PLAYED, SEARCHED] = [8, 1000];
const [MOST_RIVALS, TRIAL_GAMES] = [5, 3];

function notationOf(hypothesis: Hypothesis, { labels }: Strip, separator: string): Notation {
  const { naming, swapped } = hypothesis;
  return {
    separator,
    words([coin, amount], before): string[] | null {
      const strip = { squares: numbersIn(before), labels };
      const index = Math.min(Math.max(coin - 1, 0), strip.squares.length - 1);
      const words = wordsFor(hypothesis, strip, { index, amount });
      if (index === coin - 1) return words;
      // A coin that is not there has the number that would follow the others, or its own.
      const names = strip.squares.map((_, at) => naming.name(strip, at));
      const name = `${names[0] === "0" && naming.kind !== "square" ? coin - 1 : coin}`;
      return names.includes(name) ? null : words.with(Number(swapped), name);
    },
  };
}

/** Reads by the best hypothesis, and by those that no observation told from it. */
function readerOf([best, ...others]: Hypothesis[]): Reader {
  const readings = [best, ...others]
    .filter((one) => compareHypotheses(best, one) === 0 && one.naming.kind === best.naming.kind);
  return {
    read(output, expected) {
      const seen = readings.values().map(({ reading }) => reading.read(output)?.squares);
      if (expected) {
        let first: number[] | undefined;
        for (const squares of seen) {
          if (`${squares}` === `${numbersIn(expected)}`) return expected;
          if (squares?.length) first ??= squares;
        }
        return first ? { squares: first } : null;
      }
      // A board that would fail a check must look the same under every reading.
      const squares = seen.next().value;
      if (!squares || squares[0] < 0) return null;
      const isOdd = squares.length < 3 || isPacked(squares);
      return isOdd && seen.some((other) => other && `${other}` !== `${squares}`)
        ? null
        : { squares };
    },
  };
}

function fitOf({ hypotheses, hypotheses: [best], probes, separator }: Findings, runs: Dialogue[]) {
  const all = runs.flatMap((run): Start[] => {
    const strip = best.reading.read(outputSoFar(run));
    const [{ seed, typed: opening }, numbers] = [run, strip?.squares ?? []];
    const isFair = numbers.length >= 2 && numbers[0] >= 0 && !isPacked(numbers) &&
      new Set(numbers).size === numbers.length;
    return isFair
      ? [{ seed, opening, numbers, notation: notationOf(best, strip!, separator) }]
      : [];
  });
  // With the most coins and the longest strip, labels widen and limits show.
  const most = (size: (squares: number[]) => number): Start[] =>
    all.toSorted((a, b) => size(b.numbers) - size(a.numbers)).slice(0, 1);
  const unusual = [...most(({ length }) => length), ...most((squares) => squares.at(-1)!)];
  const made = probes.filter(({ before, output }) => {
    const [from, to] = [before, output].map((text) => best.reading.read(text)?.squares);
    return from && to && from.length <= to.length && `${from}` !== `${to}` && !isPacked(to);
  });
  return {
    starts: [...new Set([...all.slice(0, PLAYED), ...unusual])],
    reader: readerOf(hypotheses),
    asks: asksIn(made),
    retries: asksIn(probes.filter((one) => !made.includes(one))),
    faults: faultsOf(best),
  };
}

/** The hypothesis with its strip one square shorter at the left, if no start has a coin there. */
function shortened(hypothesis: Hypothesis, starts: string[]): Hypothesis[] {
  const { view, scale, read } = hypothesis.reading;
  const reading = readingOf(view, { ...scale, first: scale.first + scale.unit });
  return starts.some((start) => read(start)?.squares[0] === 0) ? [] : [{ ...hypothesis, reading }];
}

/** How many of a few games end just when they should. */
async function endings(study: Dealing, fit: Fit): Promise<number> {
  if (study.context.budget.runaways > 0) return 0;
  const plans = fit.starts.slice(0, TRIAL_GAMES)
    .map((start) => planOf(study.game, start, inOrder(3), fixedRandom("ends")));
  return (await play(formatOf(study, fit), plans)).matches.filter(({ ending }) => ending).length;
}

export const fitStrip: Fitter = async (opened) => {
  const [study, all] = [await dealing(opened), [] as Findings[]];
  const { context, run, runs, starts } = study;
  opened.explain = () => {
    for (const { hypotheses } of all) failIfCoinIgnored(hypotheses);
    const hasMoved = all.some(({ hypotheses }) => hypotheses.length > 0);
    failIfFrozen(all.flatMap(({ probes }) => probes), starts, hasMoved);
  };
  all.push(...await experiment(study));
  const found = all.at(-1)!;
  if (!isConvincing(found.hypotheses[0])) return null;
  // A fault can pass for a format: a coin that goes too far seems to show where the strip begins.
  // So unless games end just when the best reading says, the others that fit are played out too.
  let [best, most] = [found, await endings(study, fitOf(found, runs))];
  const fitting = most < TRIAL_GAMES ? [...found.hypotheses, ...found.earlier] : [];
  const distinct = Map.groupBy(
    fitting.filter(isConvincing).flatMap((one) => [one, ...shortened(one, starts)]),
    ({ reading }) => `${starts.map((start) => reading.read(start)?.squares)}`,
  );
  for (const [hypothesis] of [...distinct.values()].slice(1, 1 + MOST_RIVALS)) {
    const rival = { ...found, hypotheses: [hypothesis] };
    const ended = await endings(study, fitOf(rival, runs));
    if (ended > most) [best, most] = [rival, ended];
  }
  const fit = fitOf(best, await soundStarts(context, run.typed, SEARCHED));
  return fit.starts.length > 0 ? fit : null;
};
