/** Questions that only hold a game up, such as a pause: those whose answer makes no difference. */

import { soundsFinal } from "../../../reading/endings.ts";
import { NAMES } from "../../../reading/players.ts";
import { questionOf, readable, resemblance, skeleton } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import { type Dialogue, replay } from "../../dialogue.ts";
import type { Setup } from "../rules/rules.ts";

/** For whoever else a program wants to know: its user, or its computer player. */
export const SPARE_NAME = "Cy";

export const YES_OR_NO = /\by(?:es)?\s*(?:\/|or|,)\s*no?\b|\(y\)|\bs[ií]?\s*\/\s*no?\b/i;
export const PAUSE = /\b(?:press|hit|push|tap)\W+(?:the\W+)?(?:enter|return|any key)\b|\[enter\]/i;

/** Whether the program only waits for Enter, and offers no other choice. */
export function isPause(output: string): boolean {
  const question = questionOf(output);
  return PAUSE.test(question) &&
    !/\b(?:or|type|and press|then press|and hit|quit|exit|again|another|default)\b/i.test(question);
}

/** The answer to a question that only holds a move up: Enter at a pause, yes to "are you sure?". */
export function asideAnswer(output: string): string | null {
  if (isPause(output)) return "";
  const question = questionOf(output);
  return YES_OR_NO.test(question) &&
      /\b(?:sure|confirm|correct|is that (?:ok|right))/i.test(question)
    ? "y"
    : null;
}

/** By question, the answer that gets past it, or null if its answer was seen to matter. */
const asidesFound = (): Map<string, string | null> => new Map();

const NAME = new RegExp(`\\b(?:${NAMES.join("|")})\\b`, "gi");

const keyOf = (output: string): string => skeleton(questionOf(readable(output)).replace(NAME, "0"));

/** The answer to an aside that is known by its words, or that `learnAsides` has found. */
export function answerToAside(context: Context, output: string): string | null {
  const found = context.once(asidesFound);
  const hasAny = found.values().some((answer) => answer !== null);
  return asideAnswer(output) ?? (hasAny ? found.get(keyOf(output)) ?? null : null);
}

/** Keeps the asides that a study finds only if it finds a game: elsewhere moves may seem idle. */
export async function keepingAsides<T>(
  context: Context,
  study: () => Promise<T>,
  isGame: (result: T) => boolean,
): Promise<T> {
  const found = context.once(asidesFound);
  const known = found.size;
  const result = await study();
  for (const [question, answer] of isGame(result) ? [] : [...found].slice(known)) {
    if (answer !== null) found.delete(question);
  }
  return result;
}

/** A question, where a run met it. */
interface Meeting {
  run: Dialogue;
  step: number;
}

/** What follows each answer, or null where it is not taken: the program stops, or asks again. */
async function sequelsOf(
  context: Context,
  { run, step }: Meeting,
  answers: string[],
): Promise<(string | null)[]> {
  const [before, after] = [run.typed.slice(0, step), ["1", "1", "1"]];
  const runs = await replay(
    context,
    answers.map((answer) => ({ seed: run.seed, answers: [...before, answer, ...after] })),
  );
  return runs.map(({ steps }) => {
    const next = steps[step + 1];
    const isTaken = next?.stop.kind === "waiting" &&
      keyOf(next.output) !== keyOf(steps[step].output);
    return isTaken ? steps.slice(step + 1).map(({ output }) => output).join("\n") : null;
  });
}

/** Lines of which any game takes some for a move, or half of one. A count needs only three. */
const BLIND_MOVES = ["1", "2", "3", "0", "1 1", "2 1", "3 1", "A", "B"];

/** Tried in this order. Yes comes first, since a move may have to be confirmed. */
const WAYS_PAST = ["y", "", "n", "1", SPARE_NAME];

/**
 * Finds the asides among the questions that some runs met after their first `skipped` answers.
 * Says whether it found any.
 */
export async function learnAsides(
  { context, game }: { context: Context; game: Pick<Setup, "shows"> },
  runs: Dialogue[],
  skipped: number,
): Promise<boolean> {
  // Small guesses are all answered alike, which would make the question for one look like an aside.
  if (game.shows === "hint") return false;
  const moves = BLIND_MOVES.slice(0, game.shows === "count" ? 3 : undefined);
  const found = context.once(asidesFound);
  const firsts = runs.flatMap(({ steps }) => steps[skipped] ? [keyOf(steps[skipped].output)] : []);
  const meetings = runs.flatMap((run) =>
    [...run.steps.keys()].filter((step) =>
      step > skipped && run.steps[step].stop.kind === "waiting"
    )
      .map((step) => ({ run, step }))
  );
  let hasLearnt = false;
  const questions = Map.groupBy(meetings, ({ run, step }) => keyOf(run.steps[step].output));
  for (const [question, all] of [...questions].slice(0, 6)) {
    if (
      !question || found.has(question) ||
      firsts.some((first) => resemblance(first, question) >= 0.6)
    ) continue;
    if (soundsFinal(question) || context.budget.runaways > 0) continue;
    let isAside = false;
    for (const meeting of [...all.slice(0, 4), ...all.slice(4).slice(-2)]) {
      const sequels = (await sequelsOf(context, meeting, moves)).filter((one) => one !== null);
      isAside = sequels.length > 1 && new Set(sequels).size === 1;
      if (!isAside) break;
    }
    const sequels = isAside ? await sequelsOf(context, all[0], WAYS_PAST) : [];
    const answer = WAYS_PAST[sequels.findIndex((sequel) => sequel !== null)] ?? null;
    found.set(question, answer);
    hasLearnt ||= answer !== null;
  }
  return hasLearnt;
}
