/** Learns a strip of coins: the look of its board, and how a move is typed. */

import { isPacked } from "../../../../games/coins.ts";
import { compareHypotheses, type Hypothesis, wordsFor } from "../../../reading/strips/inference.ts";
import type { Strip } from "../../../reading/strips/sighting.ts";
import { numbersIn, type Reader } from "../../../reading/views.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Notation, Start } from "../play/format.ts";
import { outputSoFar, soundStarts } from "../play/starts.ts";
import { experiment, type Findings, isConvincing } from "./strip_experiments.ts";
import { failIfCoinIgnored, faultsOf } from "./strip_faults.ts";
import { asksIn, dealing, type Fitter } from "./study.ts";
import { failIfFrozen } from "./unplayable.ts";

/** The starts that are played, and those among which the most unusual are looked for. */
const [PLAYED, SEARCHED] = [8, 1000];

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
      const isDisputed = isOdd && seen.some((other) => other && `${other}` !== `${squares}`);
      return isDisputed ? null : { squares };
    },
  };
}

function fitOf({ hypotheses, hypotheses: [best], probes, separator }: Findings, runs: Dialogue[]) {
  const all = runs.flatMap((run): Start[] => {
    const strip = best.reading.read(outputSoFar(run));
    const [{ seed, typed: opening }, numbers] = [run, strip?.squares ?? []];
    const isFair = numbers.length >= 2 && numbers[0] >= 0 && !isPacked(numbers) &&
      new Set(numbers).size === numbers.length;
    if (!isFair) return [];
    return [{ seed, opening, numbers, notation: notationOf(best, strip!, separator) }];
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

export const fitStrip: Fitter = async (opened) => {
  const [study, all] = [await dealing(opened), [] as Findings[]];
  opened.explain = () => {
    for (const { hypotheses } of all) failIfCoinIgnored(hypotheses);
    const hasMoved = all.some(({ hypotheses }) => hypotheses.length > 0);
    failIfFrozen(all.flatMap(({ probes }) => probes), study.starts, hasMoved);
  };
  all.push(...await experiment(study));
  const found = all.at(-1)!;
  if (!isConvincing(found.hypotheses[0])) return null;
  const fit = fitOf(found, await soundStarts(study.context, study.run.typed, SEARCHED));
  return fit.starts.length > 0 ? fit : null;
};
