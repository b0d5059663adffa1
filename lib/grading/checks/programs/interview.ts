/** Types values at a program that answers each one, and collects the answers. */

import type { Context } from "../context.ts";
import { Conversation, type Dialogue, replay } from "../dialogue.ts";
import { isRunaway, type Target } from "../../runners/runner.ts";
import { hasLetter, numbersOf } from "../../reading/text.ts";
import { sideAnswer } from "./side_questions.ts";
import { type Doubt, lastLine, wordingOf } from "../../reading/tokens.ts";

/** What a program printed in answer to one value. */
export interface Reply<T> {
  value: T;
  /** Without the question that follows it. */
  text: string;
  /** The run, as far as the end of this reply. */
  dialogue: Dialogue;
}

/** How a program takes its values. */
export interface Manner<T> {
  /** The lines that give it one value. */
  spell(value: T): string[];
  /** What must be typed before the first value. */
  prelude?: string[];
  /** The value that ends the input, for a program that says nothing until then. */
  closing?: T;
  /** A function to talk to, in place of the program. */
  target?: Target;
}

/** In a row. More than this, and they were not side questions after all. */
const MOST_SIDE_QUESTIONS = 3;

/** No answer to these handouts is as long. The rest is not read, so that reading ends quickly. */
const LONGEST_REPLY = 40_000;

/** A run, and for each line of the script that it took, how many lines had been typed before. */
type Run = { dialogue: Dialogue; positions: number[] };

/** The text without the last lines that repeat the program's first question, counters aside. */
function withoutQuestion(text: string, opening: string): string {
  const [lines, asked] = [text, opening].map((output) => output.trimEnd().split("\n"));
  const question = asked.at(-1)!;
  // The question may share its line with the answer.
  if (question && lines.at(-1) !== question && lines.at(-1)!.endsWith(question)) {
    return lines.join("\n").slice(0, -question.length);
  }
  const [form, askedForm] = [lines, asked].map((all) =>
    all.map((line) => hasLetter(line) ? line.replace(/\d+/g, "#") : line)
  );
  while (form.length > 0 && form.at(-1) === askedForm.pop()) form.pop();
  return lines.slice(0, form.length).join("\n");
}

export class Interview<T> {
  constructor(private readonly context: Context, readonly manner: Manner<T>) {}

  /** Gives each value to a fresh run. The list ends after a run that was stopped at a limit. */
  async ask(values: T[]): Promise<Reply<T>[]> {
    const { closing } = this.manner;
    const runs = await this.askInTurn(
      values.map((v) => closing === undefined ? [v] : [v, closing]),
    );
    return runs.map((replies) => ({
      value: replies[0].value,
      text: replies.map(({ text }) => text).join("\n"),
      dialogue: replies.at(-1)!.dialogue,
    }));
  }

  /** Gives each list of values to one run. A run's replies end where the program does. */
  async askInTurn(lists: T[][]): Promise<Reply<T>[][]> {
    const { context, manner: { prelude = [], spell, target } } = this;
    const scripts = lists.map((values) => ({
      seed: context.seed,
      answers: [...prelude, ...values.flatMap(spell)],
    }));
    const runs: Reply<T>[][] = [];
    const dialogues = await replay(context, scripts, target);
    for (const [index, { answers }] of scripts.entries()) {
      const played: Dialogue | undefined = dialogues[index];
      const isStraight = played?.steps.every(({ output, stop }) =>
        stop.kind !== "waiting" || sideAnswer(output) === undefined
      );
      const run = isStraight
        ? { dialogue: played, positions: played.typed.map((_, position) => position) }
        : await this.converse(answers);
      runs.push(this.repliesOf(run, lists[index]));
      if (isRunaway(run.dialogue.stop)) break;
    }
    return runs;
  }

  /** Types the lines one by one, and answers whatever else the program asks on the way. */
  private async converse(lines: string[]): Promise<Run> {
    const dialogue = await Conversation.start(this.context, this.context.seed, this.manner.target);
    const positions: number[] = [];
    for (const line of [...lines, undefined]) {
      for (let asked = 0; asked < MOST_SIDE_QUESTIONS && dialogue.waiting; asked++) {
        const answer = sideAnswer(dialogue.output);
        if (answer === undefined) break;
        await dialogue.send(answer);
      }
      if (line === undefined || !dialogue.waiting) break;
      positions.push(dialogue.typed.length);
      await dialogue.send(line);
    }
    return { dialogue, positions };
  }

  /** There is always a first reply: an empty one, if the program never asked. */
  private repliesOf({ dialogue, positions }: Run, values: T[]): Reply<T>[] {
    const { steps, typed } = dialogue;
    const stepBefore = (line: number): number => positions[line] ?? typed.length;
    let line = this.manner.prelude?.length ?? 0;
    const opening = steps[stepBefore(line)].output;
    const replies: Reply<T>[] = [];
    for (const value of values) {
      if (replies.length > 0 && line >= positions.length) break;
      const first = stepBefore(line) + 1;
      line += this.manner.spell(value).length;
      const upTo = steps.slice(0, stepBefore(line) + 1);
      const text = upTo.slice(first).map(({ output }) => output).join("\n").slice(0, LONGEST_REPLY);
      replies.push({
        value,
        text: upTo.at(-1)!.stop.kind === "waiting" ? withoutQuestion(text, opening) : text,
        dialogue: dialogue.upTo(upTo.length - 1),
      });
    }
    return replies;
  }
}

/** Whether the program crashed, ran away or could not be run. */
export const brokeDown = ({ dialogue }: Reply<unknown>): boolean =>
  !dialogue.waiting && !dialogue.ended;

/** Whether the replies differ by more than an echo of what was typed, or a count up to it. */
function respond<T>(replies: Reply<T>[]): boolean {
  const typed = replies.flatMap(({ dialogue }) => numbersOf(dialogue.typed.join(" ")));
  const isNews = (n: number, index: number, all: number[]): boolean =>
    !typed.includes(n) && all[index - 1] !== n - 1 && all[index + 1] !== n + 1;
  const gists = replies.filter(({ dialogue }) => !isRunaway(dialogue.stop))
    .map(({ text }) => wordingOf(text) + numbersOf(text).filter(isNews));
  return new Set(gists).size > 1;
}

/** Whether the program has gone on to a question other than the one that it began with. */
export function asksSomethingElse({ dialogue }: Reply<unknown>): boolean {
  const [first, last] = [dialogue.steps[0].output, dialogue.output].map(lastLine).map(wordingOf);
  return dialogue.waiting && first !== "" && last !== "" && !last.endsWith(first);
}

/**
 * Finds the manner in which the program answers different values differently. Every check of a
 * program starts here, so one that is silent, echoes or always says the same passes none.
 */
export async function openInterview<T>(
  context: Context,
  manners: Manner<T>[],
  probes: T[],
  task: string,
): Promise<Interview<T>> {
  const tries: Reply<T>[][] = [];
  for (const manner of manners) {
    const interview = new Interview(context, manner);
    const replies = await interview.ask(probes);
    if (respond(replies)) return interview;
    const { dialogue } = replies[0];
    if (dialogue.typed.length === 0) dialogue.failStopped("ask for input");
    const runaway = replies.find((reply) => isRunaway(reply.dialogue.stop));
    runaway?.dialogue.failStopped(task);
    tries.push(replies);
  }
  // A pause or a menu that we do not know by its words.
  for (const prelude of [[""], ["1"]]) {
    for (const manner of manners) {
      const interview = new Interview(context, { ...manner, prelude });
      const replies = await interview.ask(probes);
      const [before, after] = replies[0].dialogue.steps.map(({ output }) => lastLine(output));
      if (respond(replies) && before !== after) return interview;
    }
  }
  return giveUp(tries, task);
}

function giveUp<T>(tries: Reply<T>[][], task: string): never {
  const sound = tries.filter((replies) => !replies.some(brokeDown));
  if (sound.length === 0) tries[0].find(brokeDown)!.dialogue.failStopped(task);
  const puzzling = sound.every(([reply]) => asksSomethingElse(reply));
  const [first, second] = sound.find(([reply]) => !asksSomethingElse(reply)) ?? sound[0];
  const { dialogue } = first;
  if (puzzling) {
    return dialogue.review(`The program asks something that we could not answer. Does it ${task}?`);
  }
  const [one, other] = [first, second].map(({ value }) => [value].flat().join(" "));
  return dialogue.fail(
    `The program's answer to ${one} says nothing that its answer to ${other} does not. ` +
      `It should ${task}.`,
  );
}

/** Ends the check with the first reply that is wrong or, failing that, cannot be read. */
export function expectRight<T>(
  replies: Reply<T>[],
  read: (reply: Reply<T>) => Doubt | undefined,
  task: string,
): void {
  let unread: [Reply<T>, Doubt] | undefined;
  for (const reply of replies) {
    if (brokeDown(reply)) reply.dialogue.failStopped(task);
    const doubt = read(reply);
    if (doubt?.status === "failed") reply.dialogue.fail(doubt.message);
    if (doubt) unread ??= [reply, doubt];
  }
  unread?.[0].dialogue.review(unread[1].message);
}
