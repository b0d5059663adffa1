/** Learns a strip of coins: the look of its board, and how a move is typed. */

import { isPacked } from "../../../../games/coins.ts";
import { compareHypotheses, type Hypothesis, wordsFor } from "../../../reading/strips/inference.ts";
import { readingOf, type Strip } from "../../../reading/strips/sighting.ts";
import { numbersIn, type Reader } from "../../../reading/views.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Format, Notation, Start } from "../play/format.ts";
import { fixedRandom, outputSoFar, soundStarts } from "../play/starts.ts";
import { play } from "../play/survey.ts";
import { inOrder, playOut, playoutOf } from "../rules/book.ts";
import type { Study } from "./dealt.ts";
import { askedBy } from "./probes.ts";
import { experiment, type Findings, isConvincing } from "./strip_experiments.ts";
import { failIfCoinIgnored, faultsOf } from "./strip_faults.ts";

/** The starts that are played, and those among which the most unusual are looked for. */
const [PLAYED, SEARCHED] = [8, 1000];
const [MOST_RIVALS, TRIAL_GAMES] = [5, 3];

function notationOf(hypothesis: Hypothesis, { labels }: Strip, separator: string): Notation {
  return {
    separator,
    words([coin, amount], before): string[] | null {
      const strip = { squares: numbersIn(before), labels };
      const index = Math.min(Math.max(coin - 1, 0), strip.squares.length - 1);
      const words = wordsFor(hypothesis, strip, { index, amount });
      if (index === coin - 1) return words;
      // A coin that is not there has the number that would follow the others, or its own.
      const names = strip.squares.map((_, at) => hypothesis.naming.name(strip, at));
      const name = String(
        names[0] === "0" && hypothesis.naming.kind !== "square" ? coin - 1 : coin,
      );
      return names.includes(name) ? null : words.with(Number(hypothesis.swapped), name);
    },
  };
}

function formatOf({ context, game, opening }: Study, found: Findings, runs: Dialogue[]): Format {
  const { hypotheses: [best], hypotheses, probes, separator } = found;
  // Those that no observation told apart.
  const readings = hypotheses
    .filter((other) =>
      compareHypotheses(best, other) === 0 && other.naming.kind === best.naming.kind
    )
    .map(({ reading }) => reading);
  const reader: Reader = {
    read(output, expected) {
      const seen = readings.values().flatMap(({ read }) =>
        [read(output)?.squares].filter((one) => one !== undefined)
      );
      if (expected) {
        let first: number[] | undefined;
        const isDue = seen.some((
          squares,
        ) => (first ??= squares.length ? squares : undefined,
          String(squares) === String(numbersIn(expected)))
        );
        return isDue ? expected : first ? { squares: first } : null;
      }
      // A board that would fail a check must look the same under every reading.
      const squares = readings[0].read(output)?.squares;
      if (!squares || squares[0] < 0) return null;
      const isOdd = squares.length < 3 || isPacked(squares);
      return isOdd && seen.some((other) => String(other) !== String(squares)) ? null : { squares };
    },
  };
  const all = runs.flatMap((run): Start[] => {
    const strip = best.reading.read(outputSoFar(run));
    const isFair = strip && strip.squares.length >= 2 && strip.squares[0] >= 0 &&
      !isPacked(strip.squares) &&
      new Set(strip.squares).size === strip.squares.length;
    return isFair
      ? [{
        seed: run.seed,
        opening,
        numbers: strip.squares,
        notation: notationOf(best, strip, separator),
      }]
      : [];
  });
  // With the most coins and the longest strip, labels widen and limits show.
  const most = (size: (squares: number[]) => number): Start[] =>
    all.toSorted((a, b) => size(b.numbers) - size(a.numbers)).slice(0, 1);
  const starts = [
    ...new Set([
      ...all.slice(0, PLAYED),
      ...most(({ length }) => length),
      ...most((squares) => squares.at(-1)!),
    ]),
  ];
  const asked = askedBy(probes, ({ before, after }) => {
    const [from, to] = [before, after].map((output) => best.reading.read(output)?.squares);
    return from && to && from.length <= to.length && String(from) !== String(to) && !isPacked(to);
  });
  return {
    context,
    game,
    against: "person",
    starts,
    reader,
    sure: true,
    ...asked,
    proof: {},
    faults: faultsOf(best),
  };
}

/** The hypothesis with its strip one square shorter at the left, if no start has a coin there. */
function shortened(hypothesis: Hypothesis, starts: string[]): Hypothesis[] {
  const { view, scale, read } = hypothesis.reading;
  if (starts.some((start) => read(start)?.squares[0] === 0)) return [];
  return [{
    ...hypothesis,
    reading: readingOf(view, { ...scale, first: scale.first + scale.unit }),
  }];
}

/** How many of a few games end just when they should. */
async function endings(format: Format): Promise<number> {
  if (format.context.budget.runaways > 0) return 0;
  const plans = format.starts.slice(0, TRIAL_GAMES).map((start) => {
    const { moves } = playOut(format.game.rules!, start.numbers, inOrder(3), fixedRandom("ends"));
    return { ...start, ...playoutOf(format.game.rules!, start.numbers, moves) };
  });
  return (await play(format, plans)).matches.filter(({ ending }) => ending).length;
}

export async function studyStrip(study: Study): Promise<Format | null> {
  const { context, opening, runs, starts } = study;
  const all = await experiment(study);
  study.hasMoved = all.some(({ hypotheses }) => hypotheses.length > 0);
  study.explain = () => all.forEach(({ hypotheses }) => failIfCoinIgnored(hypotheses));
  const found = all.at(-1)!;
  if (!isConvincing(found.hypotheses[0])) return null;
  // A fault can pass for a format: a coin that goes too far seems to show where the strip begins.
  // So unless games end just when the best reading says, the others that fit are played out too.
  let [best, most] = [found, await endings(formatOf(study, found, runs))];
  const fitting = most === TRIAL_GAMES
    ? []
    : [...found.hypotheses, ...found.earlier].filter(isConvincing);
  const distinct = Map.groupBy(
    fitting.flatMap((one) => [one, ...shortened(one, starts)]),
    ({ reading }) => String(starts.map((start) => reading.read(start)?.squares)),
  );
  for (const [hypothesis] of [...distinct.values()].slice(1, 1 + MOST_RIVALS)) {
    const rival = { ...found, hypotheses: [hypothesis] };
    const ended = await endings(formatOf(study, rival, runs));
    if (ended > most) [best, most] = [rival, ended];
  }
  const format = formatOf(study, best, await soundStarts(context, opening, SEARCHED));
  return format.starts.length > 0 ? format : null;
}
