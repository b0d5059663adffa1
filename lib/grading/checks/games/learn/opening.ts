/** Gets through whatever a program asks before its game begins. */

import { NAMES } from "../../../reading/players.ts";
import {
  hasLetter,
  linesOf,
  numbersOf,
  questionOf,
  readable,
  skeleton,
} from "../../../reading/text.ts";
import { isRunaway } from "../../../runners/runner.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { isPause, PAUSE, SPARE_NAME, YES_OR_NO } from "../play/asides.ts";
import { startsOf } from "../play/starts.ts";

/** An answer to try. Wording only sets the order: what the program then does decides. */
export interface Guess {
  answer: string;
  /** 0 when the question plainly asks for it, and more the less likely it is. */
  doubt: number;
}

const NAME = /\b(?:names?|nicknames?|nombre|llamas?|nom|nome|who(?:'s| is| are)|call you)\b/i;

/** Whether a question sounds like one of those that come before a game. */
export function isPreliminary(output: string): boolean {
  const question = questionOf(output);
  return NAME.test(question) || YES_OR_NO.test(question) || isPause(output);
}

/** Numbers for a setting such as a board's length: ours if it is in range, then the range's own. */
export function settingGuesses(output: string, preferred: number[]): Guess[] {
  const line = questionOf(output);
  const bounds = numbersOf(line).slice(-2);
  const inRange = (n: number): boolean => bounds.length < 2 || (n >= bounds[0] && n <= bounds[1]);
  const plain = /\b(?:how many|how long|how big|number of|length|size)\b/i.test(line) &&
    !YES_OR_NO.test(line);
  const offered = numbersOf(linesOf(output).slice(-6).join("\n")).slice(0, 3);
  return [...preferred.filter(inRange), ...bounds.toReversed(), ...offered, 1, 2].map((
    n,
    rank,
  ) => ({
    answer: String(n),
    doubt: (plain ? 0 : 1.5) + rank / 2,
  }));
}

/** What the question sets off as things to type: `(E)asy`, `"start"`, `red/blue`, `easy or hard`, `p) play`. */
function offeredWords(output: string): string[] {
  const menu = linesOf(output).slice(-6).join("\n");
  const offered =
    /(?<=[(["'/])[a-z]{1,10}(?=[)\]"'/,])|[a-z]{1,10}(?=\/)|(?<=\/)[a-z]{1,10}|(?<=^\s*)[a-z](?=[).:]| [-=])|(?<=\b(?:type|enter|press) )[b-z]\b|[a-z]+(?=,? or )|(?<= or )[a-z]+|\b(?:start|play|begin)\b/gim;
  return [...new Set(menu.match(offered))].slice(0, 4);
}

function commonGuesses(output: string, typed: string[]): Guess[] {
  const question = questionOf(output);
  const unused = [...NAMES, SPARE_NAME].filter((name) => !typed.join(" ").includes(name));
  const [yesOrNo, asksName] = [YES_OR_NO.test(question), NAME.test(question)];
  const [likely, unlikely] = /rules|instructions|help|computer/i.test(question) ? "ny" : "yn";
  const both = unused.length === 3 ? [" ", ","].map((between) => NAMES.join(between)) : [];
  return [
    ...unused.slice(0, 1).map((answer) => ({ answer, doubt: asksName && !yesOrNo ? 0 : 1 })),
    ...both.map((answer) => ({ answer, doubt: asksName ? 1.2 : 3 })),
    ...typed.includes(NAMES[1]) ? [{ answer: NAMES[0], doubt: 2.5 }] : [],
    { answer: "", doubt: PAUSE.test(question) ? 0 : 3 },
    { answer: likely, doubt: yesOrNo ? 0 : 3.5 },
    { answer: unlikely, doubt: yesOrNo ? 0.5 : 4 },
    ...["yes", "no"].map((answer) => ({ answer, doubt: yesOrNo ? 1 : 5 })),
    ...offeredWords(output).map((answer) => ({ answer, doubt: 1.3 })),
  ];
}

const MOST_OPENINGS = 200;
const MOST_QUESTIONS = 8;

/** What a visit finds: the search is over, this is no way in, or another answer is needed. */
export type Visit = "stop" | "dead-end" | "go-on";

/** A game's part in the search. */
export interface Seeker {
  /** Its own guesses at a question, given what has been typed. */
  guess(output: string, typed: string[]): Guess[];
  /** How unlikely it is that the game has begun. Likelier openings are then visited first. */
  hesitate?(run: Dialogue): Promise<number>;
  /** Tries to play from a run that waits after an opening. */
  visit(run: Dialogue, doubt: number): Promise<Visit>;
}

/** An opening to run, or with its run, to visit. */
interface Lead {
  answers: string[];
  doubt: number;
  /** The doubt of its last answer alone. */
  last: number;
  run?: Dialogue;
}

/** Whether the last answer only brought the same question again. Two names may be asked alike. */
function isAskedAgain({ steps, typed }: Dialogue): boolean {
  if (typed.length === 0 || typed.indexOf(NAMES[0]) === typed.length - 1) return false;
  const [before, after] = steps.slice(-2).map(({ output }) => linesOf(output).at(-1) ?? "");
  return before === after && hasLetter(before) &&
    questionOf(steps.at(-1)!.output).endsWith(questionOf(steps.at(-2)!.output));
}

/** A start that comes to a question, if one of the first few does. */
async function runOf(context: Context, answers: string[]): Promise<Dialogue> {
  const [first] = await startsOf(context, answers, 1);
  if (first.waiting) return first;
  const more = await startsOf(context, answers, isRunaway(first.stop) ? 2 : 4);
  return more.find(({ waiting }) => waiting) ?? first;
}

export interface Search {
  /** The run that was given the likeliest answers throughout, for the story if there is no way in. */
  story: Dialogue;
  /** Whether that run stopped, and would have whatever else was typed at its last question. */
  isDeadEnd: boolean;
}

/** Visits runs that wait after some answers, the likeliest first. */
export async function searchOpenings(context: Context, seeker: Seeker): Promise<Search> {
  const queue: Lead[] = [{ answers: [], doubt: 0, last: 0 }];
  /** For each opening, the questions to which one more answer has led. */
  const sequels = new Map<string, Set<string>>();
  const sequelsOf = (answers: string[]): Set<string> => {
    const key = JSON.stringify(answers.slice(0, -1));
    return sequels.get(key) ?? sequels.set(key, new Set()).get(key)!;
  };
  const expand = (run: Dialogue, doubt: number): void => {
    if (run.typed.length >= MOST_QUESTIONS) return;
    const output = readable(run.output);
    const guesses = [...seeker.guess(output, run.typed), ...commonGuesses(output, run.typed)]
      .sort((a, b) => a.doubt - b.doubt);
    for (const [answer, [next]] of Map.groupBy(guesses, ({ answer }) => answer)) {
      // Answers to a question that we cannot read are no likelier for being early.
      const last = next.doubt - 0.75 * guesses[0].doubt;
      queue.push({ answers: [...run.typed, answer], doubt: doubt + last, last });
    }
  };
  let story: Dialogue | undefined;
  for (let tried = 0, runaways = 0; tried < MOST_OPENINGS && queue.length > 0 && runaways < 3;) {
    queue.sort((a, b) => a.doubt - b.doubt || b.answers.length - a.answers.length);
    const lead = queue.shift()!;
    const run = lead.run ?? await runOf(context, lead.answers);
    if (!lead.run) {
      tried++;
      if (!story || (story.waiting && String(lead.answers.slice(0, -1)) === String(story.typed))) {
        story = run;
      }
      if (isRunaway(run.stop)) runaways++;
      if (!run.waiting || isAskedAgain(run)) continue;
      // An unlikely answer that leads where a likelier one did has probably changed nothing.
      const [known, question] = [sequelsOf(lead.answers), skeleton(questionOf(run.output))];
      if (lead.answers.length > 0) {
        if (known.has(question) && lead.last >= 1) lead.doubt += 5;
        known.add(question);
      }
      const hesitation = await seeker.hesitate?.(run) ?? 0;
      if (hesitation > 0) {
        expand(run, lead.doubt);
        queue.push({ ...lead, doubt: lead.doubt + hesitation, run });
        continue;
      }
    }
    const found = await seeker.visit(run, lead.doubt);
    if (found === "stop") break;
    if (found === "go-on" && !lead.run) expand(run, lead.doubt);
  }
  const { typed, waiting } = story!;
  return { story: story!, isDeadEnd: !waiting && (typed.length === 0 || !sequelsOf(typed).size) };
}
