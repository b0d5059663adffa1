/** Gets through whatever a program asks before its game begins. */

import type { Context } from "../context.ts";
import { type Dialogue, replay } from "../dialogue.ts";
import { isRunaway } from "../../runners/runner.ts";
import { linesOf, numbersOf, questionOf, readable } from "../../reading/text.ts";
import { NAMES } from "../../reading/players.ts";

/** An answer to try. Wording only sets the order: what the program then does decides. */
export interface Guess {
  answer: string;
  /** 0 when the question plainly asks for it, and more the less likely it is. */
  doubt: number;
}

/** A game's own guesses at a question, given what has been typed. */
export type Guesser = (question: string, typed: string[]) => Guess[];

const NAME = /\b(?:names?|nicknames?|nombre|llamas?|nom|nome|who(?:'s| is| are)|call you)\b/i;
const YES_OR_NO = /\by(?:es)?\s*(?:\/|or|,)\s*no?\b|\(y\)|\bs[ií]?\s*\/\s*no?\b/i;
const PAUSE = /\b(?:press|hit|push|tap)\W+(?:the\W+)?(?:enter|return|any key)\b|\[enter\]/i;

/** Whether the program only waits for Enter, and offers no other choice. */
function isPause(output: string): boolean {
  const question = questionOf(output);
  return PAUSE.test(question) &&
    !/\b(?:or|type|and press|then press|quit|exit|again|another|default)\b/i.test(question);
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

/** Whether a question is plainly one of those that come before a game. */
export function isPreliminary(output: string): boolean {
  const question = questionOf(output);
  return NAME.test(question) || YES_OR_NO.test(question) || isPause(output);
}

/** Numbers for a setting such as a board's length: ours if it is in range, then the range's own. */
export function settingGuesses(question: string, preferred: number[]): Guess[] {
  const line = questionOf(question);
  const bounds = numbersOf(line).slice(-2);
  const inRange = (n: number): boolean => bounds.length < 2 || (n >= bounds[0] && n <= bounds[1]);
  const plain = /\b(?:how many|how long|how big|number of|length|size)\b/i.test(line);
  const offered = numbersOf(question).slice(0, 2);
  return [...preferred.filter(inRange), ...bounds.toReversed(), ...offered].map((n, rank) => ({
    answer: String(n),
    doubt: (plain ? 0 : 1.5) + rank / 2,
  }));
}

function commonGuesses(output: string, typed: string[]): Guess[] {
  const question = questionOf(output);
  const name = NAMES.find((name) => !typed.includes(name));
  const yesOrNo = YES_OR_NO.test(question);
  const [likely, unlikely] = /rules|instructions|help|computer/i.test(question) ? "ny" : "yn";
  return [
    ...name ? [{ answer: name, doubt: NAME.test(question) ? 0 : 1 }] : [],
    { answer: "", doubt: PAUSE.test(question) ? 0 : 3 },
    { answer: likely, doubt: yesOrNo ? 0 : 3.5 },
    { answer: unlikely, doubt: yesOrNo ? 0.5 : 4 },
    ...yesOrNo ? [{ answer: "yes", doubt: 1 }, { answer: "no", doubt: 1 }] : [],
  ];
}

/** All that a run has printed since it began. */
export function outputSoFar(dialogue: Dialogue, answers = dialogue.typed.length): string {
  const { steps } = dialogue;
  return readable(steps.slice(0, answers + 1).map(({ output }) => output).join("\n"));
}

const MOST_OPENINGS = 80;
const MOST_QUESTIONS = 7;

/** What a visit finds: the search is over, this is no way in, or another answer is needed. */
export type Visit = "stop" | "dead-end" | "go-on";

/**
 * Visits runs that wait after some answers, the likeliest first. Returns the run that was given
 * the likeliest answers throughout, for the story if there is no way in.
 */
export async function searchOpenings(
  context: Context,
  seed: number,
  guess: Guesser,
  visit: (run: Dialogue, doubt: number) => Promise<Visit>,
): Promise<Dialogue> {
  const queue = [{ answers: [] as string[], doubt: 0 }];
  let story: Dialogue | undefined;
  let runaways = 0;
  for (let tried = 0; tried < MOST_OPENINGS && queue.length > 0 && runaways < 3; tried++) {
    queue.sort((a, b) => a.doubt - b.doubt || b.answers.length - a.answers.length);
    const { answers, doubt } = queue.shift()!;
    const [run] = await replay(context, [{ seed, answers }]);
    if (doubt === 0 && (!story || story.waiting)) story = run;
    if (isRunaway(run.stop)) runaways++;
    if (!run.waiting || isRefusal(run)) continue;
    const found = await visit(run, doubt);
    if (found === "stop") break;
    if (found === "dead-end" || answers.length >= MOST_QUESTIONS) continue;
    const question = readable(run.output);
    const guesses = [...guess(question, answers), ...commonGuesses(question, answers)];
    guesses.sort((a, b) => a.doubt - b.doubt);
    for (
      const next of guesses.filter((a, i) => guesses.findIndex((b) => b.answer === a.answer) === i)
    ) {
      queue.push({ answers: [...answers, next.answer], doubt: doubt + next.doubt });
    }
  }
  return story!;
}

/** Whether the last answer only brought the same question again. Two names may be asked alike. */
function isRefusal({ steps, typed }: Dialogue): boolean {
  if (typed.length === 0 || (typed.at(-1) === NAMES[0] && NAME.test(steps.at(-1)!.output))) {
    return false;
  }
  const [before, after] = steps.slice(-2).map(({ output }) => linesOf(output).at(-1) ?? "");
  return before === after && /\p{L}/u.test(before) && typed.at(-1) !== NAMES[0];
}
