/** Typing moves at a program before anything is known of its game. */

import { Prompts } from "../../../reading/prompts.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Format } from "../play/format.ts";
import { outputSoFar, soundStarts } from "../play/starts.ts";
import { type Moves, type Reply, typeMoves } from "../play/typing.ts";

/** One opening, after which the game may have begun. */
export interface Study extends Pick<Format, "context" | "game"> {
  /** The run that waits after it. */
  run: Dialogue;
  /** The games that were tried from there, the likeliest first. */
  tried: Reply[][];
  /** Ends the check on a fault that was seen here, if no opening leads to a game. */
  explain?(someFitInPart: boolean): unknown;
}

/** Finds how one kind of position is shown, and how a move is typed. */
export type Fitter = (study: Study) => Promise<Fit | null>;
export type Fit = Pick<Format, "starts" | "reader" | "asks"> & Partial<Format>;

/** Moves to type, by default at the run that is studied. */
type Try = Pick<Moves, "moves"> & Partial<Moves>;

/** A study of a game that is dealt, with some starts and what each printed. */
export interface Dealing extends Study {
  runs: Dialogue[];
  starts: string[];
}

export async function dealing(study: Study): Promise<Dealing> {
  const runs = await soundStarts(study.context, study.run.typed, 48);
  return { ...study, runs, starts: runs.map((run) => outputSoFar(run)) };
}

export async function tryGames({ context, run, tried }: Study, games: Try[], runaways?: number) {
  const scripts = games.map((game) => ({ seed: run.seed, opening: run.typed, ...game }));
  const played = await typeMoves(context, scripts, runaways);
  tried.push(...played);
  return played;
}

/** A move of two words that was typed, and the output before it. */
export interface Probe extends Reply {
  words: string[];
  before: string;
}

/** A move at a new game, or after the `earlier` ones. */
export interface Attempt {
  seed: number;
  words: string[];
  earlier?: Probe[];
}

/** A runaway ends the batch. */
export async function probe(study: Study, separator: string, all: Attempt[]): Promise<Probe[]> {
  const games = all.map(({ seed, words, earlier = [] }) => {
    const moves = [...earlier, { words }].map((one) => one.words.join(separator).split("\n"));
    return { seed, moves };
  });
  return (await tryGames(study, games, 1)).flatMap((replies, at) => {
    const [before, reply] = replies.slice(games[at].moves.length - 1);
    return reply ? [{ ...reply, words: all[at].words, before: before.output }] : [];
  });
}

/** Whether moves that were accepted had a question of their own for the second word. */
export const asksTwice = (made: Probe[]): boolean =>
  made.length > 0 && made.every(({ pieces }) => pieces.length > 1 && pieces[0].trim() !== "");

/** The outputs of the replies that wait for more. */
export const asksIn = (replies: Reply[]): string[] =>
  replies.filter(({ stop }) => stop.kind === "waiting").map(({ output }) => output);

/** Whether the first question is like the later ones, so that the opening is complete. */
export function isAligned(games: Reply[][]): boolean {
  const later = games.flatMap((game) => game.slice(1, 3)).map(({ output }) => output);
  return new Prompts(later).knows(games[0][0].output);
}
