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

/** Enter at a pause, yes to "are you sure?", and no to "undo?". */
export function asideAnswer(output: string): string | null {
  if (isPause(output)) return "";
  const question = questionOf(output);
  if (!YES_OR_NO.test(question)) return null;
  if (/\b(?:undo|save)\b/i.test(question)) return "n";
  return /\b(?:sure|confirm|correct|is that (?:ok|right))/i.test(question) ? "y" : null;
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
export async function keepingAsides<T>(context: Context, study: () => Promise<T>): Promise<T> {
  const [found, { size }] = [context.once(asidesFound), context.once(asidesFound)];
  const game = await study();
  for (const [key, answer] of game ? [] : [...found].slice(size)) {
    if (answer !== null) found.delete(key);
  }
  return game;
}

/** What follows each answer to a run's question, or null if the program stops, or asks again. */
async function sequelsOf(context: Context, { seed, typed }: Dialogue, answers: string[]) {
  const scripts = answers.map((answer) => ({ seed, answers: [...typed, answer, "1", "1", "1"] }));
  return (await replay(context, scripts)).map(({ steps }) => {
    const [asked, ...rest] = steps.slice(typed.length);
    const isTaken = rest[0]?.stop.kind === "waiting" &&
      keyOf(rest[0].output) !== keyOf(asked.output);
    return isTaken ? rest.map(({ output }) => output).join("\n") : null;
  });
}

/** Lines of which any game takes some for a move, or half of one. A count needs only three. */
const BLIND_MOVES = ["1", "2", "3", "0", "1 1", "2 1", "3 1", "A", "B"];

/** Tried in this order. Yes comes first, since a move may have to be confirmed. */
const WAYS_PAST = ["y", "", "n", "1", SPARE_NAME];

/** Finds the asides among the questions that runs met after their opening, and says if any is. */
export async function learnAsides(
  { context, game }: { context: Context; game: Pick<Setup, "shows"> },
  runs: Dialogue[],
  opening: number,
): Promise<boolean> {
  // Small guesses are all answered alike, which would make the question for one look like an aside.
  if (game.shows === "hint") return false;
  const moves = BLIND_MOVES.slice(0, game.shows === "count" ? 3 : undefined);
  const firsts = runs.flatMap(({ steps }) => steps[opening] ? [keyOf(steps[opening].output)] : []);
  const meetings = runs.flatMap((run) => run.steps.map((step, at) => ({ ...step, run, at })))
    .filter(({ at, stop }) => at > opening && stop.kind === "waiting")
    .map((one) => ({ ...one, key: keyOf(one.output) }));
  const [found, learnt] = [context.once(asidesFound), [] as (string | null)[]];
  for (const [question, all] of Map.groupBy(meetings, ({ key }) => key).entries().take(6)) {
    const isMove = firsts.some((first) => resemblance(first, question) >= 0.6);
    if (!question || isMove || found.has(question) || soundsFinal(question)) continue;
    let isAside = context.budget.runaways === 0;
    for (const { run, at } of [...all.slice(0, 4), ...all.slice(4).slice(-2)]) {
      const sequels = isAside ? await sequelsOf(context, run.upTo(at), moves) : [];
      // The answer may be echoed.
      const unechoed = sequels.flatMap((sequel, at) => sequel?.replace(moves[at], "") ?? []);
      isAside = unechoed.length > 1 &&
        [sequels.filter(Boolean), unechoed].some((all) => new Set(all).size === 1);
    }
    const sequels = isAside ? await sequelsOf(context, all[0].run.upTo(all[0].at), WAYS_PAST) : [];
    learnt.push(WAYS_PAST[sequels.findIndex(Boolean)] ?? null);
    found.set(question, learnt.at(-1)!);
  }
  return learnt.some((answer) => answer !== null);
}
