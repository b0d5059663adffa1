/** Types moves at a strip, blind at first, until one hypothesis explains what they do. */

import { room } from "../../../../games/coins.ts";
import { type Hypothesis, inferFrom, wordsFor } from "../../../reading/strips/inference.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { fixedRandom, pick } from "../play/starts.ts";
import { span } from "../rules/rules.ts";
import { asksTwice, type Attempt, type Dealing, type Probe, probe } from "./study.ts";

/** What was seen with one separator between a move's words, whether or not it was understood. */
export interface Findings {
  separator: string;
  probes: Probe[];
  /** The best first. */
  hypotheses: Hypothesis[];
}

type Infer = ReturnType<typeof inferFrom>;

const [FEWEST_MOVES, LONGEST_SLIDE] = [5, 100];

/** Whether nearly every move that was seen is just the one that was typed. */
export function isConvincing(best?: Hypothesis): boolean {
  if (!best || best.explained < FEWEST_MOVES) return false;
  // Coins that go one square whatever is typed have been read rightly, and moved wrongly.
  const creeps = best.slides.every(({ move }) => move.amount === 1);
  return (creeps ? best.named : best.explained) >= 0.85 * best.slides.length;
}

/** Moves that are likely to be legal somewhere: of small coins, far ones, and to a square. */
const BLIND: string[][][] = [
  [..."1231231201241231201235"].map((name, at) => [name, "1111112"[at % 7]]),
  [..."ABCABCabc", ...span(0, 44).map((n) => `${2 + n % 15}`)]
    .map((name, at) => [name, "1111121320"[at % 10]]),
  span(0, 35).map((n) => [`${2 + n % 12}`, `${1 + n % 12}`]),
];

/** Short first moves that a hypothesis allows. None is a game's last, which may show no board. */
function testMoves({ runs, starts }: Dealing, hypothesis: Hypothesis, purpose: string): Attempt[] {
  const random = fixedRandom(purpose);
  return span(0, 11).flatMap((trial) => {
    const at = pick([...runs.keys()], random);
    const strip = hypothesis.reading.read(starts[at]) ?? { squares: [], labels: null };
    const free = [...strip.squares.keys()].filter((coin) => room(strip.squares, coin) > 0);
    if (free.length === 0) return [];
    const index = trial % 4 === 0 ? free.at(-1)! : pick(free, random);
    const [space, isLast] = [room(strip.squares, index), index === strip.squares.length - 1];
    const amount = Math.min(space, 1 + trial % 2);
    if (free.length === 1 && isLast && amount === space) return [];
    return [{ seed: runs[at].seed, words: wordsFor(hypothesis, strip, { index, amount }) }];
  });
}

/**
 * Slides a coin up to what stops it, and once more. A program that never deals a coin on square 0,
 * or two side by side, shows here how near they can really come.
 */
async function testLimits(study: Dealing, separator: string, best: Hypothesis): Promise<Probe[]> {
  const [{ scale: { first, beside, unit }, read }, all] = [best.reading, [] as Probe[]];
  for (const [index, least] of [first, beside - 1].entries()) {
    if (least < unit && (index === 0 || beside < unit)) continue;
    const [at, earlier] = [index % study.runs.length, [] as Probe[]];
    let strip = read(study.starts[at]);
    while (strip && strip.squares.length > index + 1 && earlier.length < LONGEST_SLIDE) {
      const [{ seed }, words] = [study.runs[at], wordsFor(best, strip, { index, amount: 1 })];
      const [made] = await probe(study, separator, [{ seed, words, earlier }]);
      if (made) earlier.push(made);
      const next = made?.stop.kind === "waiting" ? read(made.output) : null;
      strip = `${next?.squares}` === `${strip.squares}` ? null : next;
    }
    all.push(...earlier);
  }
  return all;
}

async function findWith(study: Dealing, separator: string, infer: Infer): Promise<Findings> {
  const { context: { budget }, runs } = study;
  const found: Findings = { separator, probes: [], hypotheses: [] };
  const add = (probes: Probe[]): Probe[] => {
    if (probes.length > 0) found.hypotheses = infer(found.probes = [...found.probes, ...probes]);
    return probes;
  };
  for (const [round, blind] of BLIND.entries()) {
    if (round === 2 && (found.hypotheses.length > 0 || budget.runaways > 0)) break;
    const seedFor = (at: number): number => runs[(at + 20 * round) % runs.length].seed;
    const left = blind.map((words, at) => ({ seed: seedFor(at), words }));
    // A runaway ends a batch. The rest is tried too, until enough moves have been seen to work.
    for (let tries = 0; left.length > 0 && !budget.isLow; tries++) {
      if (tries >= (round === 0 && !(found.hypotheses[0]?.slides.length >= 4) ? 8 : 3)) break;
      const probes = add(await probe(study, separator, left));
      left.splice(0, probes.some(({ stop }) => isRunaway(stop)) ? probes.length : Infinity);
    }
    for (let turn = 0; turn < 3 && found.hypotheses.length > 0; turn++) {
      const [tested] = found.hypotheses;
      add(await probe(study, separator, testMoves(study, tested, `test ${round} ${turn}`)));
      const [best] = found.hypotheses;
      const stood = best?.naming === tested.naming && best.meaning === tested.meaning &&
        best.swapped === tested.swapped;
      // Few moves may work, as when only the last coin moves rightly. Then more are needed.
      if (!stood || best.explained < FEWEST_MOVES) continue;
      if (!isConvincing(best)) break;
      add(await testLimits(study, separator, best));
      return found;
    }
  }
  return found;
}

/** Tries a move on one line, then other forms. The last findings are the best. */
export async function experiment(study: Dealing): Promise<Findings[]> {
  const [all, infer] = [[] as Findings[], inferFrom(study.starts)];
  for (const separator of [" ", "\n", ","]) {
    all.push(await findWith(study, separator, infer));
    if (isConvincing(all.at(-1)!.hypotheses[0])) break;
  }
  if (all.length > 1) return all;
  // Two questions are best answered one by one.
  const [{ hypotheses: [best], probes }] = all;
  const apart = await probe(study, "\n", testMoves(study, best, "two lines").slice(0, 4));
  const works = apart.map(({ before, output }) => [before, output].map(best.reading.read))
    .every(([from, to]) => to && `${from!.squares}` !== `${to.squares}`);
  const both = { ...all[0], separator: "\n", probes: [...probes, ...apart] };
  return asksTwice(apart) && works ? [both] : all;
}
