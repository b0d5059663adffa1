/** Types moves at a strip, blind at first, until one hypothesis explains what they do. */

import { room } from "../../../../games/coins.ts";
import {
  type Hypothesis,
  type Inference,
  inferFrom,
  wordsFor,
} from "../../../reading/strips/inference.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { fixedRandom, pick } from "../play/starts.ts";
import { span } from "../rules/rules.ts";
import type { Study } from "./dealt.ts";
import { asksTwice, type Attempt, type Probe, probe } from "./probes.ts";

/** What was seen with one separator between a move's words, whether or not it was understood. */
export interface Findings {
  separator: string;
  probes: Probe[];
  /** The best first. */
  hypotheses: Hypothesis[];
  /** Those that stood before coins were slid as far as they would go. */
  earlier: Hypothesis[];
}

type Approach = Study & { separator: string };

const [FEWEST_MOVES, LONGEST_SLIDE] = [5, 100];

/** Whether nearly every move that was seen is just the one that was typed. */
export function isConvincing(best?: Hypothesis): boolean {
  if (!best || best.explained < FEWEST_MOVES) return false;
  // Coins that go one square whatever is typed have been read rightly, and moved wrongly.
  const creeps = best.slides.every(({ move }) => move.amount === 1);
  return (creeps ? best.named : best.explained) >= 0.85 * best.slides.length;
}

/** Moves that are likely to be legal somewhere: small coins, far squares and letters, then to a square. */
const BLIND: string[][][] = [
  [..."1231231201241231201235"].map((name, at) => [name, "1111112"[at % 7]]),
  [..."ABCABCabc", ...span(0, 44).map((n) => `${2 + n % 15}`)].map((
    name,
    at,
  ) => [name, "1111121320"[at % 10]]),
  span(0, 35).map((n) => [`${2 + n % 12}`, `${1 + n % 12}`]),
];

/** Short first moves that a hypothesis says are legal. None is a game's last, which may show no board. */
function testMoves(
  approach: Approach,
  hypothesis: Hypothesis,
  purpose: string,
  count: number,
): Promise<Probe[]> {
  const random = fixedRandom(purpose);
  return probe(
    approach,
    span(0, count - 1).flatMap((trial): Attempt[] => {
      const at = pick([...approach.runs.keys()], random);
      const strip = hypothesis.reading.read(approach.starts[at]);
      const free = [...strip?.squares.keys() ?? []].filter((coin) =>
        room(strip!.squares, coin) > 0
      );
      if (!strip || free.length === 0) return [];
      const index = trial % 4 === 0 ? free.at(-1)! : pick(free, random);
      const [space, amount] = [
        room(strip.squares, index),
        Math.min(room(strip.squares, index), 1 + trial % 2),
      ];
      const ends = free.length === 1 && index === strip.squares.length - 1 && amount === space;
      return ends
        ? []
        : [{ seed: approach.runs[at].seed, words: wordsFor(hypothesis, strip, { index, amount }) }];
    }),
  );
}

/**
 * Slides a coin up to what stops it, and once more. A program that never deals a coin on square 0,
 * or two side by side, shows here how near they can really come.
 */
async function testLimits(approach: Approach, hypothesis: Hypothesis): Promise<Probe[]> {
  const [{ scale: { first, beside, unit }, read }, all] = [hypothesis.reading, [] as Probe[]];
  for (const [index, least] of [first, beside - 1].entries()) {
    if (least < unit && (index === 0 || beside < unit)) continue;
    const [at, earlier] = [index % approach.runs.length, [] as Probe[]];
    let strip = read(approach.starts[at]);
    while (strip && strip.squares.length > index + 1 && earlier.length < LONGEST_SLIDE) {
      const words = wordsFor(hypothesis, strip, { index, amount: 1 });
      const [made] = await probe(approach, [{ seed: approach.runs[at].seed, words, earlier }]);
      if (made) earlier.push(made);
      if (
        made?.stop.kind !== "waiting" || String(read(made.after)?.squares) === String(strip.squares)
      ) break;
      strip = read(made.after);
    }
    all.push(...earlier);
  }
  return all;
}

async function approachWith(approach: Approach, infer: Inference): Promise<Findings> {
  const { context: { budget }, separator, runs } = approach;
  const found: Findings = { separator, probes: [], hypotheses: [], earlier: [] };
  const add = (probes: Probe[]): void => {
    found.probes.push(...probes);
    if (probes.length > 0) found.hypotheses = infer(found.probes);
  };
  approach.tried.push(found.probes);
  for (const [round, blind] of BLIND.entries()) {
    if (round === 2 && (found.hypotheses.length > 0 || budget.runaways > 0)) break;
    const attempts = blind.map((words, at) =>
      ({ seed: runs[(at + 20 * round) % runs.length].seed, words }) as Attempt
    );
    // A runaway ends a batch. The rest is tried too, until enough moves have been seen to work.
    for (let tries = 0; attempts.length > 0 && !budget.isLow; tries++) {
      if (tries >= (round === 0 && (found.hypotheses[0]?.slides.length ?? 0) < 4 ? 8 : 3)) break;
      const probes = await probe(approach, attempts);
      add(probes);
      attempts.splice(
        0,
        probes.length > 0 && isRunaway(probes.at(-1)!.stop) ? probes.length : Infinity,
      );
    }
    for (let turn = 0; turn < 3 && found.hypotheses.length > 0; turn++) {
      const [tested] = found.hypotheses;
      add(await testMoves(approach, tested, `test ${round} ${turn}`, 12));
      const [best] = found.hypotheses;
      const stood = best?.naming === tested.naming && best.meaning === tested.meaning &&
        best.swapped === tested.swapped;
      // Few moves may work, as when only the last coin moves rightly. Then more are needed.
      if (!stood || best.explained < FEWEST_MOVES) continue;
      if (!isConvincing(best)) break;
      found.earlier = found.hypotheses;
      add(await testLimits(approach, best));
      return found;
    }
  }
  return found;
}

/** Tries a move on one line, then other forms. The last findings are the best. */
export async function experiment(study: Study): Promise<Findings[]> {
  const [all, infer] = [[] as Findings[], inferFrom(study.starts)];
  for (const separator of [" ", "\n", ","]) {
    all.push(await approachWith({ ...study, separator }, infer));
    if (isConvincing(all.at(-1)!.hypotheses[0])) break;
  }
  if (all.length > 1) return all;
  // Two questions are best answered one by one.
  const [{ hypotheses: [best], probes }] = all;
  const apart = await testMoves({ ...study, separator: "\n" }, best, "two lines", 4);
  const works = ({ before, after }: Probe): boolean => {
    const [from, to] = [before, after].map(best.reading.read);
    return to !== null && String(from!.squares) !== String(to.squares);
  };
  return asksTwice(apart) && apart.every(works)
    ? [{ ...all[0], separator: "\n", probes: [...probes, ...apart] }]
    : all;
}
