/** Typing moves at a program before anything is known of its game. */

import type { Context } from "../../context.ts";
import type { Format } from "../play/format.ts";
import { type Reply, typeMoves } from "../play/typing.ts";

/** A move that was typed, and what it brought. */
export interface Probe extends Reply {
  words: [string, string];
  before: string;
  after: string;
}

/** How to reach a game and type in it. */
export interface Approach {
  context: Context;
  opening: string[];
  separator: string;
}

/** A move at a new game, or after the `earlier` ones. */
export interface Attempt {
  seed: number;
  words: [string, string];
  earlier?: Probe[];
}

/** For `context.once`: all the probes of an exercise. */
export const probesMade = (): Probe[] => [];

/** A runaway ends the batch. */
export async function probe(
  { context, opening, separator }: Approach,
  attempts: Attempt[],
): Promise<Probe[]> {
  const scripts = attempts.map(({ seed, words, earlier = [] }) => {
    const moves = [...earlier, { words }].map((one) => one.words.join(separator).split("\n"));
    return { seed, opening, moves };
  });
  const probes = (await typeMoves(context, scripts, 1)).flatMap((replies, at) => {
    const [before, reply] = replies.slice(scripts[at].moves.length - 1);
    return reply
      ? [{ ...reply, words: attempts[at].words, before: before.output, after: reply.output }]
      : [];
  });
  context.once(probesMade).push(...probes);
  return probes;
}

/** Whether moves that were accepted had a question of their own for the second word. */
export const asksTwice = (accepted: Probe[]): boolean =>
  accepted.length > 0 &&
  accepted.every(({ pieces }) => pieces.length > 1 && pieces[0].trim() !== "");

/** How a program asks for a move, from those of the moves tried that it accepted. */
export function askedBy(
  all: Probe[],
  isAccepted: (probe: Probe) => unknown,
): Pick<Format, "asks" | "retries"> {
  const going = all.filter(({ stop }) => stop.kind === "waiting");
  return {
    asks: going.filter(isAccepted).map(({ after }) => after),
    retries: going.filter((one) => !isAccepted(one)).map(({ after }) => after),
  };
}
