/**
 * What a program's words mean, where the grader does not know them. A person says it once for a
 * whole class. Any reading may ask with `meaningOf`, and a check that then waits carries the fact.
 */

import { AsyncLocalStorage } from "node:async_hooks";
import type { CheckResult, Fact } from "./report.ts";

/** A person's answers, by the fact's id. */
export type Told = Record<string, string>;

const MOST_PHRASE_CHARS = 200;

const oneLine = (text: string): string => text.normalize().replace(/[\s\p{Cf}]+/gu, " ").trim();
const keyOf = (text: string): string => oneLine(text).toLowerCase();
const linesIn = (text: string): string[] => text.split("\n").map(oneLine).filter(Boolean);

/** Facts with the same id are one question. */
export function factId({ phrase, choices }: Fact): string {
  return `«${keyOf(phrase)}» means ${oneLine(choices.join(" / "))}`;
}

/** The choice that a person has made. An answer such as "none of these" is not one. */
export function choiceIn(fact: Fact, told: Told): string | undefined {
  const answer = told[factId(fact)] ?? "";
  return fact.choices.find((choice) => choice === answer) ??
    fact.choices.find((choice) => keyOf(choice) === keyOf(answer));
}

const grading = new AsyncLocalStorage<Facts>();

/** What one grading has been told, and what it has asked. */
export class Facts {
  /** By the output that each was read from, or else by its id. */
  readonly asked = new Map<string, Fact>();

  constructor(readonly told: Told = {}) {}

  during<T>(work: () => T): T {
    return grading.run(this, work);
  }

  /** The fact that a question quotes, or else the one about the last thing in its dialogue. */
  behind({ message, transcript }: Pick<CheckResult, "message" | "transcript">): Fact | undefined {
    const [asked, last] = [[...this.asked], linesIn(transcript.at(-1)?.text ?? "")];
    const found = asked.find(([, { phrase }]) => message.includes(`«${phrase}»`)) ??
      asked.find(([printed]) => linesIn(printed).every((line) => last.includes(line)));
    return found?.[1];
  }
}

/**
 * The place among `choices` of what a person has said that the phrase means, if they have. The
 * answer holds for the whole class, so the phrase must be free of names and numbers that vary, and
 * enough to tell the choices apart. `printed` holds the whole lines that it was made from.
 */
export function meaningOf(phrase: string, choices: string[], printed?: string): number | undefined {
  const facts = grading.getStore();
  if (!facts || phrase.length > MOST_PHRASE_CHARS) return;
  const fact = { phrase: oneLine(phrase), choices };
  if (fact.phrase === "") return;
  facts.asked.set(printed ?? factId(fact), fact);
  const choice = choiceIn(fact, facts.told);
  return choice === undefined ? undefined : choices.indexOf(choice);
}
