/** Learns a CoinStrip's format: the way in, the look of its board, and how a move is typed. */

import type { Context } from "../../context.ts";
import { drawing, fixedRandom } from "../starts.ts";
import { fromTheLeft, matches, playOut } from "../survey.ts";
import { searchBoards, withNames } from "../board_search.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { type Board, type Game, type InputFormat, lowered, samePosition } from "../match.ts";
import { type Guess, settingGuesses } from "../opening.ts";
import { asksTwice, type Attempt, type Probe, probe, promptsOf } from "../probes.ts";
import { questionOf } from "../../../reading/text.ts";
import { type Approach, testLimits, testMoves } from "./experiments.ts";
import {
  compareHypotheses,
  type Hypothesis,
  type Inference,
  inferFrom,
  wordsFor,
} from "../../../reading/strips/inference.ts";
import { COIN_RULES } from "./rules.ts";
import { type Reading, readingOf } from "../../../reading/strips/sighting.ts";
import { explainFailure, SIGNS_OF_LIFE } from "./unreadable.ts";

/** All that was learnt. `readings` are those that no observation told apart, the best first. */
export interface CoinGame extends Game {
  hypothesis: Hypothesis;
  readings: Reading[];
}

/** What was seen on one approach, whether or not it could be understood. */
export interface Study extends Approach {
  starts: string[];
  probes: Probe[];
  hypotheses: Hypothesis[];
  /** Those that stood before coins were slid as far as they would go. */
  earlier?: Hypothesis[];
}

const FEWEST_MOVES = 5;

/** Whether nearly every move that was seen is just the one that was typed. */
function isConvincing({ hypotheses: [best] }: Study): boolean {
  if (!best || best.explained < FEWEST_MOVES) return false;
  // Coins that go one square whatever is typed have been read rightly, and moved wrongly.
  const creeps = best.slides.every(({ move }) => move.amount === 1);
  return (creeps ? best.named : best.explained) >= 0.85 * best.slides.length;
}

/**
 * Moves that are likely to be legal somewhere: small coins first, then far squares and letters,
 * then from a square to the one before it.
 */
function blindAttempts({ seeds }: Approach, round: number): Attempt[] {
  const nextSeed = drawing(seeds, `blind ${round}`);
  if (round === 2) {
    return Array.from({ length: 36 }, (_, i) => 2 + i % 12)
      .map((square) => ({ seed: nextSeed(), words: [`${square}`, `${square - 1}`] }));
  }
  const names = round === 0
    ? [..."123123120124", ..."1231201235"]
    : [..."ABCABCabc", ...Array.from({ length: 45 }, (_, i) => String(2 + i % 15))];
  const amounts = round === 0 ? "1111112" : "1111121320";
  return names.map((name, i) => ({ seed: nextSeed(), words: [name, amounts[i % amounts.length]] }));
}

async function study(
  context: Context,
  approach: Approach,
  starts: string[],
  infer: Inference,
): Promise<Study> {
  const found: Study = { ...approach, starts, probes: [], hypotheses: [] };
  const add = (probes: Probe[]): void => {
    found.probes.push(...probes);
    if (probes.length > 0) found.hypotheses = infer(found.probes);
  };
  for (const round of [0, 1, 2]) {
    if (round === 2 && (found.hypotheses.length > 0 || context.budget.runaways > 0)) break;
    const attempts = blindAttempts(approach, round);
    // A runaway ends a batch. The rest is tried too, until enough moves have been seen to work.
    for (let tries = 0; attempts.length > 0 && !context.budget.isLow; tries++) {
      const seen = found.hypotheses[0]?.slides.length ?? 0;
      if (tries >= (round === 0 && seen < 4 ? 8 : 3)) break;
      const probes = await probe(context, approach.opening, approach.separator, attempts);
      add(probes);
      attempts.splice(
        0,
        probes.length > 0 && isRunaway(probes.at(-1)!.stop) ? probes.length : Infinity,
      );
    }
    for (let turn = 0; turn < 3 && found.hypotheses.length > 0; turn++) {
      const [tested] = found.hypotheses;
      add(await testMoves(context, approach, tested, `test ${round} ${turn}`, 12));
      const [{ naming, meaning, swapped }] = found.hypotheses;
      const stood = naming === tested.naming && meaning === tested.meaning &&
        swapped === tested.swapped;
      if (!stood) continue;
      // Few moves may work, as when only the last coin moves rightly. Then more are needed.
      if (found.hypotheses[0].explained < FEWEST_MOVES) continue;
      if (!isConvincing(found)) break;
      found.earlier = found.hypotheses;
      add(await testLimits(context, approach, found.hypotheses[0]));
      return found;
    }
  }
  return found;
}

/** Studies the handout's form of a move, then others. Two questions are best answered one by one. */
async function studyOpening(
  context: Context,
  opening: string[],
  starts: string[],
  seeds: number[],
): Promise<Study[]> {
  const studies: Study[] = [];
  const infer = inferFrom(starts);
  for (const separator of [" ", "\n", ","]) {
    const found = await study(context, { opening, separator, seeds }, starts, infer);
    studies.unshift(found);
    if (isConvincing(found)) break;
  }
  const [best] = studies;
  if (!isConvincing(best) || best.separator !== " ") return studies;
  const approach = { opening, separator: "\n", seeds };
  const probes = await testMoves(context, approach, best.hypotheses[0], "two lines", 4);
  const works = (one: Probe): boolean => {
    const [before, after] = [one.before, one.after].map(best.hypotheses[0].reading.read);
    return after !== null && !samePosition(before!.squares, after.squares);
  };
  if (!asksTwice(probes) || !probes.every(works)) return studies;
  return [{ ...best, ...approach, probes: [...best.probes, ...probes] }];
}

function gameOf(
  context: Context,
  { opening, separator, seeds, probes, hypotheses }: Study,
): CoinGame {
  const [hypothesis] = hypotheses;
  const readings = hypotheses
    .filter((other) =>
      compareHypotheses(hypothesis, other) === 0 && other.naming.kind === hypothesis.naming.kind
    )
    .map(({ reading }) => reading);
  const labelled = hypothesis.naming.kind === "label";
  const boardOf = (squares: readonly number[], labels: string[] | null): Board => ({
    position: squares,
    names: squares.map((_, coin) =>
      hypothesis.naming.name({ squares: [...squares], labels }, coin)
    ),
  });
  const accepted = probes.filter(({ before, after }) => {
    const [from, to] = [before, after].map((output) => readings[0].read(output)?.squares);
    return from && to && from.length <= to.length && !samePosition(from, to) &&
      to.some((square, coin) => square !== coin);
  });
  const format: InputFormat = {
    opening,
    names: [],
    separator,
    ...promptsOf(probes, accepted),
    read(output: string, expected?: Board): Board | null {
      let first: Board | null = null;
      for (const { read } of readings) {
        const strip = read(output);
        if (!strip || (expected && strip.squares.length === 0)) continue;
        if (!expected || samePosition(strip.squares, expected.position)) {
          return boardOf(strip.squares, strip.labels);
        }
        first ??= boardOf(strip.squares, strip.labels);
      }
      return first;
    },
    after: (board, move) => boardOf(lowered(board.position, move), labelled ? board.names : null),
    words: ({ position, names }, move) =>
      wordsFor(hypothesis, { squares: [...position], labels: names }, move),
  };
  return { context, rules: COIN_RULES, format, seeds, hypothesis, readings };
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

const MOST_RIVALS = 5;
const TRIAL_GAMES = 3;

/**
 * A fault can pass for a format: a coin that goes too far seems to show where the strip begins. So
 * unless games end just when the best reading says, the others that fit are played out too.
 */
async function bestGame(context: Context, study: Study): Promise<CoinGame> {
  const { hypotheses, earlier = [], starts } = study;
  const endings = async (game: CoinGame): Promise<number> => {
    let ended = 0;
    for await (const match of matches(game, fixedRandom("ends"), TRIAL_GAMES)) {
      if (context.budget.runaways > 0) break;
      ended += Number((await playOut(match, fromTheLeft(3))).outcome === "ended");
    }
    return ended;
  };
  let best = gameOf(context, study);
  let most = await endings(best);
  if (most === TRIAL_GAMES) return best;
  const fitting = [...hypotheses, ...earlier].filter((one) =>
    isConvincing({ ...study, hypotheses: [one] })
  )
    .flatMap((one) => [one, ...shortened(one, starts)]);
  const distinct = Map.groupBy(
    fitting,
    ({ reading }) => String(starts.map((start) => reading.read(start)?.squares)),
  );
  for (const [rival] of [...distinct.values()].slice(1, 1 + MOST_RIVALS)) {
    const game = gameOf(context, { ...study, hypotheses: [rival] });
    const ended = await endings(game);
    if (ended > most) [best, most] = [game, ended];
  }
  return best;
}

/** A strip with room for its coins, for a program that asks how long or how many. */
const guessSetting = (output: string): Guess[] =>
  settingGuesses(
    output,
    /coins/i.test(questionOf(output)) && !/squares|spaces|long|length/i.test(questionOf(output))
      ? [4, 3]
      : [14, 10, 4],
  );

/** The program's format. If it cannot be learnt the check ends, and says why. */
export async function learnCoinGame(context: Context): Promise<CoinGame> {
  const studies: Study[][] = [];
  const { story, isDeadEnd } = await searchBoards(context, {
    signs: SIGNS_OF_LIFE,
    guess: guessSetting,
    move: /\b(?:move|slide|turn|which coin)\b/i,
    async study(opening, starts, seeds) {
      studies.push(await studyOpening(context, opening, starts, seeds));
      return isConvincing(studies.at(-1)![0]);
    },
  });
  const best = studies.at(-1)?.[0];
  if (best && isConvincing(best)) return await withNames(await bestGame(context, best));
  if (studies.length > 0) explainFailure(studies[0].toReversed());
  else if (isDeadEnd) story.failStopped("show a board and ask for a move");
  return (studies[0]?.at(-1)?.probes[0]?.dialogue() ?? story).review(
    "The referee could not read this board, or find how to type a move. Does the game work when you play it?",
  );
}
