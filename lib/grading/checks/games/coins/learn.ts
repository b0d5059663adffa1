/** Learns a CoinStrip's dialect: the way in, the look of its board, and how a move is typed. */

import type { Context } from "../../context.ts";
import { type Dialogue, replay, seeds } from "../../dialogue.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { type Board, type Dialect, type Game, lowered, samePosition } from "../match.ts";
import { isPreliminary, outputSoFar, searchOpenings, settingGuesses } from "../opening.ts";
import { asksTwice, type Attempt, type Probe, probe, promptsOf } from "../probes.ts";
import { unlessLifeless } from "../unplayable.ts";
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
import type { Reading } from "../../../reading/strips/sighting.ts";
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
}

const STARTS = 40;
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
function blindAttempts(context: Context, round: number): Attempt[] {
  const nextSeed = seeds(context, `blind ${round}`);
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
    const attempts = blindAttempts(context, round);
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
): Promise<Study[]> {
  const studies: Study[] = [];
  const infer = inferFrom(starts);
  for (const separator of [" ", "\n", ","]) {
    const found = await study(context, { opening, separator }, starts, infer);
    studies.unshift(found);
    if (isConvincing(found)) break;
  }
  const [best] = studies;
  if (!isConvincing(best) || best.separator !== " ") return studies;
  const approach = { opening, separator: "\n" };
  const probes = await testMoves(context, approach, best.hypotheses[0], "two lines", 4);
  const works = (one: Probe): boolean => {
    const [before, after] = [one.before, one.after].map(best.hypotheses[0].reading.read);
    return after !== null && !samePosition(before!.squares, after.squares);
  };
  if (!asksTwice(probes) || !probes.every(works)) return studies;
  return [{ ...best, ...approach, probes: [...best.probes, ...probes] }];
}

function gameOf(context: Context, { opening, separator, probes, hypotheses }: Study): CoinGame {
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
  const dialect: Dialect = {
    opening,
    separator,
    ...promptsOf(accepted),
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
  return { context, rules: COIN_RULES, dialect, hypothesis, readings };
}

/** A strip with room for its coins, for a program that asks how long or how many. */
const guessSetting = (output: string): ReturnType<typeof settingGuesses> =>
  settingGuesses(
    output,
    /coins/i.test(questionOf(output)) && !/squares|spaces|long|length/i.test(questionOf(output))
      ? [4, 3]
      : [14, 10, 4],
  );

const MOST_STUDIES = 5;

/** The program's dialect. If it cannot be learnt the check ends, and says why. */
export async function learnCoinGame(context: Context): Promise<CoinGame> {
  const nextSeed = seeds(context, "first starts");
  const startSeeds = Array.from({ length: STARTS }, nextSeed);
  const sample = (answers: string[], count: number): Promise<Dialogue[]> =>
    replay(context, startSeeds.slice(0, count).map((seed) => ({ seed, answers })));
  // Some starts may be over before they ask anything. That is one check's business.
  const seed = (await sample([], 4)).find(({ waiting }) => waiting)?.seed ?? startSeeds[0];
  const studies: Study[][] = [];
  const search = searchOpenings(context, seed, guessSetting, async (run) => {
    const outputs = async (count: number): Promise<string[]> =>
      (await sample(run.typed, count)).filter(({ waiting }) => waiting).map((start) =>
        outputSoFar(start)
      );
    const asksMove = /\b(?:move|slide|turn|which coin)\b/i.test(questionOf(run.output));
    const setting =
      /\b(?:how many coins|how (?:long|big)|number of (?:coins|squares)|length|size)\b/i;
    if (!asksMove && (isPreliminary(run.output) || setting.test(questionOf(run.output)))) {
      return "go-on";
    }
    if (!asksMove && run.typed.length > 0 && new Set(await outputs(4)).size < 2) return "go-on";
    const starts = await outputs(STARTS);
    if (starts.length === 0) return "dead-end";
    studies.push(await studyOpening(context, run.typed, starts));
    return isConvincing(studies.at(-1)![0]) || studies.length >= MOST_STUDIES ? "stop" : "go-on";
  });
  const story = await unlessLifeless(context, SIGNS_OF_LIFE, search);
  const best = studies.at(-1)?.[0];
  if (best && isConvincing(best)) return gameOf(context, best);
  if (studies.length > 0) explainFailure(studies[0].toReversed());
  else story.expectWaiting("show a board and ask for a move");
  return (studies[0]?.at(-1)?.probes[0]?.dialogue() ?? story).review(
    "The referee could not read this board, or find how to type a move. Does the game work when you play it?",
  );
}
