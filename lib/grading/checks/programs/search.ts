/** Searches for the question at which a program takes its values, by trying values at each. */

import type { Context } from "../context.ts";
import { type Dialogue, replay } from "../dialogue.ts";
import { runnerOf } from "../locate.ts";
import { isRunaway, type Target } from "../../runners/runner.ts";
import { wordsIn } from "../../reading/tokens.ts";
import {
  alone,
  type Asides,
  brokeDown,
  joined,
  type Manner,
  play,
  questionIn,
  type Reply,
  respond,
  stopsAfter,
} from "./replies.ts";
import { guessesAt } from "./side_questions.ts";

/** How to tell that a question takes the exercise's values. */
export interface Test<T> {
  /** Values whose right answers differ. */
  probes: T[];
  /**
   * Whether the replies to the probes, in order, are plainly this exercise's answers, be they right
   * or not. It must not depend on their words.
   */
  recognises?(replies: Reply<T>[]): boolean;
}

/** The probes, typed at one question in one manner. */
export interface Attempt<T> {
  /** The run as far as that question. */
  at: Dialogue;
  manner: Manner<T>;
  replies: Reply<T>[];
  /** The answer to each question that stands between a value and its reply. */
  asides: Map<string, string>;
  isRecognised: boolean;
}

/** In one search: the questions visited, and the answers in a row. */
const [MOST_QUESTIONS, MOST_STEPS] = [14, 4];

/** Of the different things that the guesses at one question bring. */
const MOST_KINDS = 3;

/** In all the searches of one exercise. */
const [MOST_RUNS, MOST_RUNAWAYS] = [2500, 5];

/** Of the probes at one question. A program may hang only after it has answered. */
const MOST_PROBE_RUNAWAYS = 3;

export class Search<T> {
  #runs = 0;
  #runaways = 0;

  constructor(
    private readonly context: Context,
    readonly test: Test<T>,
    private readonly target?: Target,
  ) {}

  get isSpent(): boolean {
    return this.#runs > MOST_RUNS || this.#runaways >= MOST_RUNAWAYS;
  }

  #count(dialogues: Dialogue[]): void {
    this.#runs += dialogues.length;
    this.#runaways += dialogues.filter(({ stop }) => isRunaway(stop)).length;
  }

  async run(scripts: string[][]): Promise<Dialogue[]> {
    const { context, target } = this;
    const done: Dialogue[] = [];
    do {
      const rest = scripts.slice(done.length).map((answers) => ({ seed: context.seed, answers }));
      const dialogues = await replay(context, rest, target);
      this.#count(dialogues);
      done.push(...dialogues);
    } while (done.length < scripts.length && !this.isSpent);
    return done;
  }

  guesses({ output }: Dialogue): string[] {
    return guessesAt(output, runnerOf(this.context).sources);
  }

  /** The run after each guess at the question where it waits. */
  onward(at: Dialogue): Promise<Dialogue[]> {
    return this.run(this.guesses(at).map((guess) => [...at.typed, guess]));
  }

  /** Types each probe in a fresh run that has come as far as `at`. */
  async attempt(
    at: Dialogue,
    base: Manner<T>,
    known?: Asides,
    asides = new Map<string, string>(),
  ): Promise<Attempt<T>> {
    const { probes, recognises = respond } = this.test;
    const manner = { ...base, prelude: at.typed, opening: base.opening ?? base.prelude?.length };
    const asked = questionIn(at.output);
    const answer: Asides = (output, isLast) =>
      asides.get(questionIn(output)) ?? known?.(output, isLast);
    const replies: Reply<T>[] = [];
    for (let stopped = 0; replies.length < probes.length && stopped < MOST_PROBE_RUNAWAYS;) {
      const lists = probes.slice(replies.length).map((probe) => alone(manner, probe));
      const runs = await play(this.context, manner, lists, asides.size ? answer : known);
      this.#count(runs.map((run) => run.at(-1)!.dialogue));
      replies.push(...runs.map(joined));
      stopped += this.isSpent ? MOST_PROBE_RUNAWAYS : 1;
    }
    // A pause would swallow the closing value, and look like a program that answers at the end.
    const isSwallowed = manner.closing !== undefined &&
      replies.some(({ dialogue }) => dialogue.waiting && questionIn(dialogue.output) === asked);
    const isRecognised = replies.length === probes.length && !isSwallowed && recognises(replies) &&
      (this.target !== undefined || respond(replies));
    return {
      at,
      manner,
      replies: isSwallowed ? replies.slice(0, 1) : replies,
      asides,
      isRecognised,
    };
  }

  /** The same attempt, with the questions answered that come between a value and its reply. */
  async #persist(first: Attempt<T>, known?: Asides): Promise<Attempt<T> | undefined> {
    const { at, manner, replies, asides } = first;
    const asked = questionIn(at.output);
    const isHeld = ({ dialogue }: Reply<T>): boolean =>
      brokeDown({ dialogue }) || dialogue.waiting && questionIn(dialogue.output) !== asked;
    if (asides.size >= 2 || manner.closing !== undefined) return;
    if (respond(replies) && !replies.some(isHeld)) return;
    // Only a question that every probe meets, be it after its last line or an earlier one.
    const [waits, ...others] = replies.map((reply) => stopsAfter(reply, reply.lines[0]));
    for (const wait of waits) {
      const question = questionIn(wait.output);
      const isAlike = ({ output }: Dialogue): boolean => questionIn(output) === question;
      if (["", asked].includes(question) || asides.has(question)) continue;
      if (!others.every((stops) => stops.some(isAlike)) || this.isSpent) continue;
      const onward = (await this.onward(wait)).filter((next) => !next.waiting || !isAlike(next));
      const kinds = Map.groupBy(onward, formOf).values().map(([next]) => next.typed.at(-1)!);
      for (const guess of kinds.take(MOST_KINDS)) {
        if (this.isSpent) return;
        const more = await this.attempt(at, manner, known, new Map(asides).set(question, guess));
        if (more.isRecognised) return more;
        const isNext = wait === waits.at(-1) && !respond(more.replies);
        const found = isNext && await this.#persist(more, known);
        if (found) return found;
      }
    }
  }

  /**
   * Tries the probes at this question, and then at those that guesses lead to, the nearest first.
   * Gives every attempt, and stops at one that is recognised.
   */
  async from(start: Dialogue, manners: Manner<T>[], known?: Asides): Promise<Attempt<T>[]> {
    const attempts: Attempt<T>[] = [];
    const queue = [start];
    const seen = new Set([formOf(start)]);
    let persisted = 0;
    const persist = async (until: number): Promise<boolean> => {
      while (persisted < until && !this.isSpent) {
        const found = await this.#persist(attempts[persisted++], known);
        if (found) return attempts.push(found) > 0;
      }
      return false;
    };
    for (const at of queue) {
      // Two answers may be a value and a question after it, which is no way in to the next value.
      if (at.typed.length - start.typed.length > 1 && await persist(manners.length)) {
        return attempts;
      }
      const isRepeat = at !== start && isPauseAgain(at);
      for (const manner of isRepeat ? [] : manners) {
        if (this.isSpent && attempts.length > 0) return attempts;
        const attempt = await this.attempt(at, manner, known);
        attempts.push(attempt);
        if (attempt.isRecognised) return attempts;
        // Where a value brings the same question back, a guess that does as much leads nowhere.
        for (const back of attempt.replies.flatMap((reply) => stopsAfter(reply))) {
          if (questionIn(back.output) === questionIn(at.output)) seen.add(formOf(back));
        }
      }
      if (at.typed.length - start.typed.length >= MOST_STEPS || this.isSpent) continue;
      for (const next of queue.length < MOST_QUESTIONS ? await this.onward(at) : []) {
        if (!next.waiting || seen.has(formOf(next)) && !isPauseAgain(next)) continue;
        seen.add(formOf(next));
        if (queue.length < MOST_QUESTIONS) queue.push(next);
      }
    }
    await persist(attempts.length);
    return attempts;
  }
}

/** What tells one place in a program from another: its words there, without those typed. */
function formOf({ output, typed }: Dialogue): string {
  const echoes = wordsIn(typed.join(" "));
  return [...new Set(wordsIn(output.slice(-1000)))].filter((word) => !echoes.includes(word)).join();
}

/** Whether an empty line brought the same question again, as between two pages of rules. */
function isPauseAgain({ steps, typed, output }: Dialogue): boolean {
  const question = questionIn(output);
  return typed.at(-1) === "" && question !== "" && question === questionIn(steps.at(-2)!.output);
}

/** The attempt that found where the values go: a recognised one, or the nearest that responds. */
export const bestOf = <T>(attempts: Attempt<T>[]): Attempt<T> | undefined =>
  attempts.find(({ isRecognised }) => isRecognised) ??
    attempts.find(({ replies }) => respond(replies));
