/** Typing at a program, through any "press Enter" pauses that it makes. */

import type { Context } from "../context.ts";
import { Conversation, type Dialogue, replay } from "../dialogue.ts";
import type { Script, Step } from "../../runners/runner.ts";
import { readable } from "../../reading/text.ts";
import type { Proof } from "../witness.ts";
import { learntAside } from "./asides.ts";
import { asideAnswer, outputSoFar } from "./opening.ts";

const answerTo = (context: Context, output: string): string | null =>
  asideAnswer(output) ?? learntAside(context, output);

/** Starts the program and gives it the answers that come before its game, while it takes them. */
export async function begin(
  context: Context,
  seed: number,
  opening: string[],
): Promise<Conversation> {
  const conversation = await Conversation.start(context, seed);
  for (const answer of opening) if (conversation.waiting) await conversation.send(answer);
  return conversation;
}

/** Answers any pauses and confirmations, and gives what the program printed after them. */
export async function skipAsides(conversation: Conversation): Promise<string> {
  let output = "";
  for (let asides = 0; asides < 3 && conversation.waiting; asides++) {
    const answer = answerTo(conversation.context, readable(conversation.output));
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

/** A script as it was played. */
export interface Played {
  /** All that the opening brought, then the reply to each line that the program took. */
  replies: Step[];
  /** The dialogue as it stood at each of those replies. */
  until(reply: number): Dialogue;
}

async function playLive(
  context: Context,
  opening: string[],
  script: Script,
  given: Proof,
): Promise<Played> {
  const conversation = await begin(context, script.seed, opening);
  conversation.given = given;
  const replies = [{ output: outputSoFar(conversation), stop: conversation.stop }];
  const marks = [conversation.typed.length];
  for (const line of script.answers) {
    if (!conversation.waiting) break;
    replies.push(await say(conversation, line));
    marks.push(conversation.typed.length);
  }
  return { replies, until: (reply) => conversation.upTo(marks[reply] ?? marks.at(-1)!) };
}

/** Plays scripts after an opening, in one batch unless the program pauses. Ends at a runaway. */
export async function playScripts(
  context: Context,
  opening: string[],
  scripts: Script[],
  given: Proof = {},
): Promise<Played[]> {
  const whole = scripts.map(({ seed, answers }) => ({ seed, answers: [...opening, ...answers] }));
  const played: Played[] = [];
  for (const [index, run] of (await replay(context, whole)).entries()) {
    run.given = given;
    const start = Math.min(opening.length, run.typed.length);
    const later = run.steps.slice(start + 1).map((step) => ({
      ...step,
      output: readable(step.output),
    }));
    played.push(
      later.some(({ output, stop }) =>
          stop.kind === "waiting" && answerTo(context, output) !== null
        )
        ? await playLive(context, opening, scripts[index], given)
        : {
          replies: [{ output: outputSoFar(run, start), stop: run.steps[start].stop }, ...later],
          until: (reply) => run.upTo(start + reply),
        },
    );
  }
  return played;
}
