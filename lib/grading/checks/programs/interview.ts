/** Types values at a program that answers each one, and judges the answers. */

import type { Context } from "../context.ts";
import { describeStop } from "../dialogue.ts";
import type { Proof, Role } from "../witness.ts";
import { isRunaway } from "../../runners/runner.ts";
import { type Doubt, lastLine, wordingOf } from "../../reading/tokens.ts";
import { Questions } from "./questions.ts";
import {
  alone,
  brokeDown,
  gistOf,
  joined,
  LONGEST_REPLY,
  type Manner,
  play,
  type Reply,
} from "./replies.ts";
import type { Attempt, Search } from "./search.ts";

/** Judges one reply. A right one leaves no doubt. */
export type Read<T> = (reply: Reply<T>) => Doubt | undefined;

/** In one list of runs, of those that ran away only after a right answer. */
const MOST_LATE_RUNAWAYS = 4;

/** A value as a story names it. */
export const spelt = (value: unknown): string => [value].flat().join(" ");

/** Fails the check with how the program stopped after a value, and what it should have done. */
export function failStopped(reply: Reply<unknown>, task: string, proof: Proof): never {
  const { dialogue, value, lines } = reply;
  const isLastTyped = lines.length === 0 || dialogue.typed.length === lines[0] + 1;
  if (isLastTyped) dialogue.failStopped(task, proof);
  const story = `Given ${spelt(value)}, the program ${describeStop(dialogue.stop)}.`;
  return dialogue.fail(`${story} It should ${task}.`, proof);
}

export class Interview<T> {
  readonly manner: Manner<T>;
  readonly questions: Questions<T>;
  /** Each value is given to a fresh run only once, since a run that hangs is costly. */
  readonly #fresh = new Map<string, Reply<T>>();

  constructor(
    private readonly context: Context,
    readonly search: Search<T>,
    private readonly found: Attempt<T>,
    private readonly rivals: string[],
  ) {
    this.manner = found.manner;
    this.questions = new Questions(search, found.manner);
    this.questions.note(found);
    for (const reply of found.replies) {
      if (!reply.dialogue.waiting) this.#fresh.set(spelt(reply.value), reply);
    }
  }

  /** The reply to every value that has been given to a fresh run. */
  get asked(): Reply<T>[] {
    return [...this.#fresh.values()];
  }

  /**
   * Gives each value to a fresh run. After a run that was stopped at a limit no more are made,
   * unless it had answered first.
   */
  async ask(values: T[], hasAnswered?: (reply: Reply<T>) => boolean): Promise<Reply<T>[]> {
    const lists = values.filter((value) => !this.#fresh.has(spelt(value)))
      .map((value) => alone(this.manner, value));
    for (const reply of (await this.askInTurn(lists, hasAnswered)).map(joined)) {
      this.#fresh.set(spelt(reply.value), reply);
    }
    return values.flatMap((value) => this.#fresh.get(spelt(value)) ?? []);
  }

  /** Gives each list of values to one run. A run's replies end where the program does. */
  async askInTurn(lists: T[][], hasAnswered?: (reply: Reply<T>) => boolean): Promise<Reply<T>[][]> {
    const { context, manner, questions } = this;
    const runs: Reply<T>[][] = [];
    let runaways = 0;
    while (runs.length < lists.length) {
      for (
        const replies of await play(context, manner, lists.slice(runs.length), questions.asides)
      ) {
        if (await questions.learnFrom(replies, lists[runs.length].length)) break;
        runs.push(replies);
        const last = replies.at(-1)!;
        if (!isRunaway(last.dialogue.stop)) continue;
        if (++runaways >= MOST_LATE_RUNAWAYS || !hasAnswered?.(last)) return runs;
      }
    }
    return runs;
  }

  /** The experiment which shows that the program took the value as one: another gets another reply. */
  #roleOf(reply: Reply<T>): Role[] {
    const { dialogue, lines } = reply;
    if (brokeDown(reply) || lines.length === 0 || this.manner.target) return [];
    const differs = (probe: Reply<T>): boolean => {
      const typed = [...probe.dialogue.typed, ...dialogue.typed];
      return !isRunaway(probe.dialogue.stop) && gistOf(probe, typed) !== gistOf(reply, typed);
    };
    const probe = this.found.replies.findLast(differs);
    if (!probe) return [];
    const [instead, ...then] = probe.dialogue.typed.slice(probe.lines[0]);
    const rest = dialogue.typed.slice(lines.at(-1)! + 1);
    return [{
      meaning: "what the program answers",
      answer: lines[0],
      instead,
      then: then.length < lines.length ? [...then, ...rest] : then,
    }];
  }

  /** What is unproved about the way to a reply: the opening, and any question never understood. */
  rivalsOf({ dialogue }: Reply<T>): string[] {
    const unknown = dialogue.steps.slice(this.found.at.typed.length, -1)
      .find(({ output }) => this.questions.purposeOf(output) === "unknown");
    if (!unknown) return this.rivals;
    return [`"${lastLine(unknown.output)}" asks for something that we could not answer`];
  }

  /** Fails the check with a story of what the program said of a value. */
  fail(reply: Reply<T>, story: string, proof: Proof = {}): never {
    const rivals = reply.text.length < LONGEST_REPLY
      ? this.rivals
      : ["its answer goes on after the part that was read"];
    return reply.dialogue.fail(story, { roles: this.#roleOf(reply), rivals, ...proof });
  }

  /** Fails the check with how the program stopped after a value, and what it should have done. */
  failStopped(reply: Reply<T>, task: string, proof?: Proof): never {
    return failStopped(reply, task, { rivals: this.rivalsOf(reply), ...proof });
  }

  /**
   * Ends the check with the first reply that is wrong or, failing that, cannot be read. What was
   * printed rightly before a crash or hang counts.
   */
  expectRight(replies: Reply<T>[], read: Read<T>, task: string): void {
    let unread: [Reply<T>, Doubt] | undefined;
    for (const reply of replies) {
      const doubt = read(reply);
      if (!doubt) continue;
      if (brokeDown(reply)) this.failStopped(reply, task);
      if (doubt.status === "failed") this.fail(reply, doubt.message, { shown: doubt.shown });
      unread ??= [reply, doubt];
    }
    unread?.[0].dialogue.review(unread[1].message);
  }

  /** Gives each value to a fresh run, and ends the check unless every reply is right. */
  async expectAnswers(values: T[], read: Read<T>, task: string): Promise<void> {
    this.expectRight(await this.ask(values, (reply) => !read(reply)), read, task);
  }

  /** Whether the program asked again after a value, in the words that it has for one not allowed. */
  async refuses(reply: Reply<T>, notAllowed: T): Promise<boolean> {
    if (!reply.dialogue.waiting) return false;
    const [refusal] = await this.ask([notAllowed]);
    const isLike = (other: Reply<T>): boolean => wordingOf(other.text) === wordingOf(reply.text);
    return refusal.dialogue.waiting && isLike(refusal) && !this.found.replies.some(isLike);
  }
}
