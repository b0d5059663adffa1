/** How an exercise's program is started: with no arguments, unless it asks nothing without them. */

import { NAMES } from "../reading/players.ts";
import type { Target } from "../runners/runner.ts";
import type { Context } from "./context.ts";
import { requireProgram, runnerOf, textOf } from "./locate.ts";

const READS_ARGUMENTS = /\barg[sv]\s*(?:\[\s*\w|\.length)|\bDeno\.args\b|\bprocess\.argv\b/;

const GUESSES = [["6"], ["14"], ["14", "4"], ["4", "14"], [...NAMES], [...NAMES, "21"]];

/** For `context.once`: the arguments that the program has been found to need. None, until then. */
export const argumentsGiven = (): string[] => [];

/** For `context.once`. */
export async function programOf(context: Context): Promise<Target> {
  const [runner, file] = [runnerOf(context), requireProgram(context)];
  const bare = { kind: "program" as const, file: file.path };
  if (!READS_ARGUMENTS.test(textOf(runner, file))) return bare;
  // Some starts of a game may be over before they ask anything.
  const scripts = [1, 2, 3].map((seed) => ({ seed, answers: [] }));
  for (const args of [[], ...GUESSES]) {
    const starts = (await runner.replay({ ...bare, args }, scripts, context.budget.allowance()))
      .map(([start]) => context.budget.observe(start));
    if (context.budget.runaways > 0) break;
    if (!starts.some(({ stop }) => stop.kind === "waiting")) continue;
    context.once(argumentsGiven).push(...args);
    return args.length > 0 ? { ...bare, args } : bare;
  }
  return bare;
}
