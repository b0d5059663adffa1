/**
 * The starts of a game, on which all else is tried. They are the same for every `--seed`, so that
 * how a program is read, and whether a rare deal is seen, never depends on it.
 */

import { type Random, seededRandom } from "../../../../terminal/random.ts";
import { readable } from "../../../reading/text.ts";
import { isRunaway } from "../../../runners/runner.ts";
import type { Context } from "../../context.ts";
import { type Dialogue, replay } from "../../dialogue.ts";

/** Random numbers that follow the purpose alone. */
export function fixedRandom(purpose: string): Random {
  return seededRandom(
    [...purpose].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1) >>>
      0,
  );
}

/** Seeds for the student's code. */
export function fixedSeeds(purpose: string, count: number): number[] {
  const random = fixedRandom(purpose);
  return Array.from({ length: count }, () => Math.floor(random() * 2 ** 31));
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}

/** All that a run has printed since it began. */
export function outputSoFar(dialogue: Dialogue, answers = dialogue.typed.length): string {
  const { steps } = dialogue;
  return readable(steps.slice(0, answers + 1).map(({ output }) => output).join("\n"));
}

/** Each costs time, and this many leave enough other starts if up to one in five runs away. */
const MOST_RUNAWAYS = 8;

/** Few enough that long rules, printed at each start, are no flood. */
const BATCH = 500;

const startsMade = (): Map<string, Dialogue[]> => new Map();

/** The first starts with an opening. There are fewer than `count` only if too many ran away. */
export async function startsOf(
  context: Context,
  opening: string[],
  count: number,
): Promise<Dialogue[]> {
  const made = context.once(startsMade);
  const key = JSON.stringify(opening);
  const runs = made.get(key) ?? made.set(key, []).get(key)!;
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
export async function soundStarts(
  context: Context,
  opening: string[],
  count: number,
): Promise<Dialogue[]> {
  return (await startsOf(context, opening, count)).filter(({ waiting }) => waiting);
}
