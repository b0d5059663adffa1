/** Types values at a program, answers the questions that it is known to add, and cuts out its replies. */

import type { Context } from "../context.ts";
import { Conversation, type Dialogue, replay } from "../dialogue.ts";
import { isRunaway, type Target } from "../../runners/runner.ts";
import { hasLetter, numbersOf, questionOf } from "../../reading/text.ts";
import { wordingOf, wordsIn } from "../../reading/tokens.ts";

/** What a program printed in answer to one value. */
export interface Reply<T> {
  value: T;
  /** Without the question that follows it. */
  text: string;
  /** The run, as far as the end of this reply. */
  dialogue: Dialogue;
  /** Which of the run's answers spell the value. Any after them answer side questions. */
  lines: number[];
}

/** How a program takes its values. */
export interface Manner<T> {
  /** The lines that give it one value. */
  spell(value: T): string[];
  /** What must be typed before the first value. */
  prelude?: string[];
  /** How many of those lines open the program, if the rest are earlier values. */
  opening?: number;
  /** The value that ends the input, for a program that says nothing until then. */
  closing?: T;
  /** A function to talk to, in place of the program. */
  target?: Target;
}

/** What to type at the question that ends an output, unless the next value belongs there. */
export type Asides = (output: string, isLast: boolean) => string | undefined;

/** In a row. More than this, and they were not side questions after all. */
const MOST_SIDE_QUESTIONS = 5;

/** No answer to a handout is as long. The rest is not read, so that reading ends quickly. */
export const LONGEST_REPLY = 40_000;

/** What is the same whenever a program asks one question. It is empty when it asks in silence. */
export const questionIn = (output: string): string => wordingOf(questionOf(output.slice(-400)));

/** The question at which the value was typed. */
export const askedBefore = ({ dialogue, lines }: Reply<unknown>): string =>
  dialogue.steps[lines[0] ?? dialogue.typed.length].output;

/** The run as it stood at each question that followed the value, or one of its lines. */
export function stopsAfter({ dialogue, lines }: Reply<unknown>, line = lines.at(-1)): Dialogue[] {
  const first = (line ?? Infinity) + 1;
  return dialogue.steps.flatMap(({ stop }, step) =>
    step >= first && stop.kind === "waiting" ? [dialogue.upTo(step)] : []
  );
}

/** Whether the program crashed, ran away or could not be run. */
export const brokeDown = ({ dialogue }: { dialogue: Dialogue }): boolean =>
  !dialogue.waiting && !dialogue.ended;

/** What a reply says, besides an echo of what was typed, or a count up to it. */
export function gistOf({ text }: Reply<unknown>, typed: string[]): string {
  const [numbers, words] = [numbersOf(typed.join(" ")), wordsIn(typed.join(" "))];
  const isNews = (n: number, index: number, all: number[]): boolean =>
    !numbers.includes(n) && all[index - 1] !== n - 1 && all[index + 1] !== n + 1;
  return `${wordsIn(text).filter((word) => !words.includes(word))} ${
    numbersOf(text).filter(isNews)
  }`;
}

/** Whether the replies differ in their gist. */
export function respond(replies: Reply<unknown>[]): boolean {
  const typed = replies.flatMap(({ dialogue }) => dialogue.typed);
  return new Set(replies.map((reply) => gistOf(reply, typed))).size > 1;
}

/** A flood without the line where it was cut off, and with the lines that it repeats only once. */
function untilRepeat(flood: string): string {
  const lines = flood.split("\n").slice(0, -1);
  if (lines.length === 0) return flood;
  const repeatsFor = (period: number): number =>
    lines.length - 1 - lines.findLastIndex((line, index) => line !== lines[index - period]);
  const periods = Array.from({ length: 30 }, (_, index) => index + 1);
  return lines.slice(0, lines.length - Math.max(...periods.map(repeatsFor))).join("\n") + "\n";
}

/** The text without the last lines that repeat an earlier question, counters aside. */
function withoutQuestion(text: string, earlier: string): string {
  const [lines, asked] = [text, earlier].map((output) => output.trimEnd().split("\n"));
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

/** A run, and for each value that it took, where its lines are among the answers. */
interface Run {
  dialogue: Dialogue;
  places: number[][];
}

/** There is always a first reply: an empty one, if the program never asked. */
function repliesOf<T>({ dialogue, places }: Run, values: T[], opening?: number): Reply<T>[] {
  const { steps, typed } = dialogue;
  if (places.length === 0) return [{ value: values[0], text: "", dialogue, lines: [] }];
  const questions = steps.slice(0, (opening ?? places[0][0]) + 1).map(({ output }) => output);
  return places.map((lines, index) => {
    const last = places[index + 1]?.[0] ?? typed.length;
    const said = steps.slice(lines[0] + 1, last + 1).map(({ output, stop }, step) => {
      if (stop.kind === "flooded") return untilRepeat(output);
      if (stop.kind !== "waiting" || lines.includes(lines[0] + 1 + step)) return output;
      return questions.map((earlier) => withoutQuestion(output, earlier))
        .reduce((a, b) => b.length < a.length ? b : a);
    });
    const text = said.join("\n").slice(0, LONGEST_REPLY);
    return { value: values[index], text, dialogue: dialogue.upTo(last), lines };
  });
}

/** Types the values line by line, and answers whatever else the program asks on the way. */
async function converse<T>(
  context: Context,
  { prelude = [], spell, target }: Manner<T>,
  values: T[],
  asides: Asides,
): Promise<Run> {
  const dialogue = await Conversation.start(context, context.seed, target);
  for (const line of prelude) if (dialogue.waiting) await dialogue.send(line);
  const answerAsides = async (isLast: boolean): Promise<void> => {
    for (let asked = 0; asked < MOST_SIDE_QUESTIONS && dialogue.waiting; asked++) {
      const answer = asides(dialogue.output, isLast);
      if (answer === undefined) return;
      await dialogue.send(answer);
    }
  };
  const places: number[][] = [];
  for (const [index, value] of values.entries()) {
    if (!dialogue.waiting) break;
    const [lines, spelt]: [number[], string[]] = [[], spell(value)];
    places.push(lines);
    for (const line of spelt) {
      if (!dialogue.waiting) break;
      lines.push(dialogue.typed.length);
      await dialogue.send(line);
      const isWhole = lines.length === spelt.length;
      if (isWhole || dialogue.output.trim()) {
        await answerAsides(isWhole && index === values.length - 1);
      }
    }
  }
  return { dialogue, places };
}

/** Gives each list of values to a fresh run. The list ends after one that was stopped at a limit. */
export async function play<T>(
  context: Context,
  manner: Manner<T>,
  lists: T[][],
  asides?: Asides,
): Promise<Reply<T>[][]> {
  const { prelude = [], spell, target } = manner;
  const runs: Run[] = [];
  if (asides) {
    for (const values of lists) {
      runs.push(await converse(context, manner, values, asides));
      if (isRunaway(runs.at(-1)!.dialogue.stop)) break;
    }
  } else {
    const scripts = lists.map((values) => ({
      seed: context.seed,
      answers: [...prelude, ...values.flatMap(spell)],
    }));
    for (const dialogue of await replay(context, scripts, target)) {
      let next = prelude.length;
      const places = lists[runs.length]
        .map((value) => spell(value).map(() => next++).filter((line) => line in dialogue.typed));
      runs.push({ dialogue, places: places.filter((lines) => lines.length > 0) });
    }
  }
  return runs.map((run, index) => repliesOf(run, lists[index], manner.opening));
}

/** The run that asks for one value's reply. */
export const alone = <T>({ closing }: Manner<T>, value: T): T[] =>
  closing === undefined ? [value] : [value, closing];

/** The replies of such a run, as one. */
export const joined = <T>(replies: Reply<T>[]): Reply<T> => ({
  ...replies[0],
  text: replies.map(({ text }) => text).join("\n"),
  dialogue: replies.at(-1)!.dialogue,
});
