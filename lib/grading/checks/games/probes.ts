/** Typing moves at a program before anything is known of its game. */

import type { Context } from "../context.ts";
import type { Dialogue } from "../dialogue.ts";
import type { Step } from "../../runners/runner.ts";
import { hasLetter } from "../../reading/text.ts";
import { Prompts } from "../../reading/prompts.ts";
import type { InputFormat } from "./match.ts";
import { playScripts } from "./typing.ts";

/** Two words that were typed at the start of a game, and what they brought. */
export interface Probe {
  before: string;
  words: [string, string];
  /** The reply to the first word, when it had a line of its own. */
  between: string | null;
  after: string;
  stop: Step["stop"];
  dialogue: () => Dialogue;
}

export interface Attempt {
  seed: number;
  words: [string, string];
}

/** For `context.once`: all the probes of an exercise. */
export const probesMade = (): Probe[] => [];

/** Types each attempt at a new game, with the separator between its words. */
export async function probe(
  context: Context,
  opening: string[],
  separator: string,
  attempts: Attempt[],
): Promise<Probe[]> {
  const scripts = attempts.map(({ seed, words }) => ({
    seed,
    answers: words.join(separator).split("\n"),
  }));
  const probes = (await playScripts(context, opening, scripts)).flatMap((
    { replies, until },
    index,
  ) =>
    replies.length < 2 ? [] : [{
      before: replies[0].output,
      words: attempts[index].words,
      between: replies.length > 2 ? replies[1].output : null,
      after: replies.at(-1)!.output,
      stop: replies.at(-1)!.stop,
      dialogue: () => until(replies.length - 1),
    }]
  );
  context.once(probesMade).push(...probes);
  return probes;
}

/** Whether moves that were accepted had a question of their own for the second word. */
export function asksTwice(accepted: Probe[]): boolean {
  return accepted.length > 0 &&
    accepted.every(({ between }) => between !== null && between.trim() !== "");
}

/** How a program asks for a move, from those of the moves tried that it accepted. */
export function promptsOf(
  all: Probe[],
  accepted: Probe[],
): Pick<InputFormat, "prompts" | "secondPrompts" | "retries"> {
  const refused = all.filter((one) => one.stop.kind === "waiting" && !accepted.includes(one));
  const going = accepted.filter(({ stop }) => stop.kind === "waiting");
  const second = going.flatMap(({ between }) =>
    between !== null && hasLetter(between) ? [between] : []
  );
  return {
    prompts: new Prompts(going.map(({ after }) => after), going.map(({ before }) => before)),
    retries: new Prompts(refused.map(({ after }) => after)),
    secondPrompts: second.length > 0 ? new Prompts(second) : null,
  };
}
