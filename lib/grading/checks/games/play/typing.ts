/** Typing at a program, through any "press Enter" pauses that it makes. */

import { readable } from "../../../reading/text.ts";
import type { Step } from "../../../runners/runner.ts";
import type { Context } from "../../context.ts";
import { Conversation, type Dialogue, replay } from "../../dialogue.ts";
import { answerToAside } from "./asides.ts";
import { outputSoFar } from "./starts.ts";

/** Starts the program and gives it some answers, while it takes them. */
export async function begin(context: Context, seed: number, all: string[]): Promise<Conversation> {
  const conversation = await Conversation.start(context, seed);
  for (const answer of all) if (conversation.waiting) await conversation.send(answer);
  return conversation;
}

/** Answers any pauses and confirmations, and gives what the program printed after them. */
export async function skipAsides(conversation: Conversation): Promise<string> {
  let output = "";
  for (let asides = 0; asides < 3 && conversation.waiting; asides++) {
    const answer = answerToAside(conversation.context, readable(conversation.output));
    if (answer === null) break;
    output += "\n" + await conversation.send(answer);
  }
  return output;
}

/** Types a line, and gets past any asides. Gives all that the program printed in reply. */
export async function say(conversation: Conversation, line: string): Promise<Step> {
  const output = await conversation.send(line) + await skipAsides(conversation);
  return { output: readable(output), stop: conversation.stop };
}

/** What to type: the answers that come before the game, then the lines of each move. */
export interface Moves {
  seed: number;
  opening: string[];
  moves: string[][];
}

/** What an opening or a move brought. A move's `output` is the reply to its last line. */
export interface Reply extends Step {
  /** The output after each of its lines. */
  pieces: string[];
  dialogue(): Dialogue;
}

export const outputsOf = (replies: Reply[]): string[] => replies.map(({ output }) => output);

/** The dialogue up to a move, or as far as it went. */
export const until = (replies: Reply[], move: number): Dialogue =>
  replies.slice(0, move + 1).at(-1)!.dialogue();

/** What each move brought, but for an echo of it. */
export const unechoed = ([_, ...replies]: Reply[], moves: string[][]): string[] =>
  replies.map(({ output }, at) => moves[at].reduce((text, line) => text.replace(line, ""), output));

async function repliesOf(context: Context, run: Dialogue, script: Moves): Promise<Reply[]> {
  const start = Math.min(script.opening.length, run.typed.length);
  const first = { output: outputSoFar(run, start), stop: run.steps[start].stop, typed: start };
  let lines = run.steps.slice(start + 1)
    .map(({ output, stop }, at) => ({ output: readable(output), stop, typed: start + at + 1 }));
  const isAside = ({ output, stop }: Step): boolean =>
    stop.kind === "waiting" && answerToAside(context, output) !== null;
  if (lines.some(isAside)) {
    const live = run = await begin(context, script.seed, script.opening);
    lines = [];
    for (const line of script.moves.flat()) {
      if (live.waiting) lines.push({ ...await say(live, line), typed: live.typed.length });
    }
  }
  const moves = [[first], ...script.moves.map(({ length }) => lines.splice(0, length))];
  return moves.filter(({ length }) => length > 0).map((steps) => {
    const [{ output, stop, typed }, pieces] = [steps.at(-1)!, steps.map((one) => one.output)];
    return { output, stop, pieces, dialogue: () => run.upTo(typed) };
  });
}

/**
 * Plays scripts in one batch, unless the program pauses. Gives for each what the opening brought,
 * and the reply to each move that was taken. After the `most` runaways, the rest are left out.
 */
export async function typeMoves(context: Context, scripts: Moves[], most = 2): Promise<Reply[][]> {
  const all: Reply[][] = [];
  for (let batch = 0; batch < most && all.length < scripts.length; batch++) {
    if (batch > 0 && context.budget.isLow) break;
    const rest = scripts.slice(all.length);
    const flat = rest.map(({ seed, opening, moves }) => ({
      seed,
      answers: opening.concat(...moves),
    }));
    const runs = await replay(context, flat);
    for (const [at, run] of runs.entries()) all.push(await repliesOf(context, run, rest[at]));
  }
  return all;
}

/** What the last of some moves brings, or else the last that is taken. */
export const lastReply = async (context: Context, script: Moves): Promise<Reply> =>
  (await typeOne(context, script)).at(-1)!;

export const typeOne = async (context: Context, script: Moves): Promise<Reply[]> =>
  (await typeMoves(context, [script]))[0];
