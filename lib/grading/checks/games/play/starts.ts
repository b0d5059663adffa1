/**
 * The starts of a game, on which all else is tried. They are the same for every `--seed`, so that
 * how a program is read, and whether a rare deal is seen, never depends on it.
 */

import type { Random } from "../../../../terminal/random.ts";
import { readable, remembering } from "../../../reading/text.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { type Context, randomFor } from "../../context.ts";
import { type Dialogue, replay } from "../../dialogue.ts";

/** Random numbers that follow the purpose alone. */
export const fixedRandom = (purpose: string): Random => randomFor(1, purpose);

/** Seeds for the student's code. */
export function fixedSeeds(purpose: string, count: number): number[] {
  const random = fixedRandom(purpose);
  return Array.from({ length: count }, () => Math.floor(random() * 2 ** 31));
}

export const pick = <T>(all: T[], random: Random): T => all[Math.floor(random() * all.length)];

/** All that a run has printed since it began. */
export const outputSoFar = ({ steps }: Dialogue, answers = steps.length): string =>
  readable(steps.slice(0, answers + 1).map(({ output }) => output).join("\n"));

/** Each costs time, and this many leave enough other starts if up to one in five runs away. */
const MOST_RUNAWAYS = 8;

/** Few enough that long rules, printed at each start, are no flood. */
const BATCH = 500;

const startsMade = (): (opening: string) => Dialogue[] => remembering(() => []);

/** The first starts with an opening. There are fewer than `count` only if too many ran away. */
export async function startsOf(context: Context, opening: string[], count: number) {
  const runs = context.once(startsMade)(JSON.stringify(opening));
  const scripts = fixedSeeds("starts", count).map((seed) => ({ seed, answers: opening }));
  while (runs.length < count) {
    const runaways = runs.filter(({ stop }) => isRunaway(stop)).length;
    const isHopeless = runaways >= 3 && runaways === runs.length;
    if (runaways >= MOST_RUNAWAYS || isHopeless || (runaways > 0 && context.budget.isLow)) break;
    runs.push(...await replay(context, scripts.slice(runs.length, runs.length + BATCH)));
  }
  return runs.slice(0, count);
}

/** Those of the first starts that come to a question. The rest are one check's business. */
export const soundStarts: typeof startsOf = async (...args) =>
  (await startsOf(...args)).filter(({ waiting }) => waiting);
