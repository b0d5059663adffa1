/** Typing at a program, through any "press Enter" pauses that it makes. */

import type { Context } from "../context.ts";
import { Conversation, Dialogue, replay } from "../dialogue.ts";
import type { Script, Step } from "../../runners/runner.ts";
import { readable } from "../../reading/text.ts";
import { asideAnswer, outputSoFar } from "./opening.ts";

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
    const answer = asideAnswer(readable(conversation.output));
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

/** A dialogue as it stood after so many lines, which is all that a story needs of it. */
export function upTo(dialogue: Dialogue, lines: number): Dialogue {
  const script = { seed: dialogue.seed, answers: dialogue.typed };
  return Dialogue.of(script, dialogue.steps.slice(0, lines + 1));
}

/** A script as it was played. */
export interface Played {
  /** All that the opening brought, then the reply to each line that the program took. */
  replies: Step[];
  /** The dialogue as it stood at each of those replies. */
  until(reply: number): Dialogue;
}

async function playLive(context: Context, opening: string[], script: Script): Promise<Played> {
  const conversation = await begin(context, script.seed, opening);
  const replies = [{ output: outputSoFar(conversation), stop: conversation.stop }];
  const marks = [conversation.typed.length];
  for (const line of script.answers) {
    if (!conversation.waiting) break;
    replies.push(await say(conversation, line));
    marks.push(conversation.typed.length);
  }
  return { replies, until: (reply) => upTo(conversation, marks[reply] ?? marks.at(-1)!) };
}

/** Plays scripts after an opening, in one batch unless the program pauses. Ends at a runaway. */
export async function playScripts(
  context: Context,
  opening: string[],
  scripts: Script[],
): Promise<Played[]> {
  const whole = scripts.map(({ seed, answers }) => ({ seed, answers: [...opening, ...answers] }));
  const played: Played[] = [];
  for (const [index, run] of (await replay(context, whole)).entries()) {
    const start = Math.min(opening.length, run.typed.length);
    const later = run.steps.slice(start + 1).map((step) => ({
      ...step,
      output: readable(step.output),
    }));
    played.push(
      later.some(({ output, stop }) => stop.kind === "waiting" && asideAnswer(output) !== null)
        ? await playLive(context, opening, scripts[index])
        : {
          replies: [{ output: outputSoFar(run, start), stop: run.steps[start].stop }, ...later],
          until: (reply) => upTo(run, start + reply),
        },
    );
  }
  return played;
}
