/** Learns what each question that a program asks between values is for, when it is first met. */

import type { Dialogue } from "../dialogue.ts";
import { type Asides, type Manner, questionIn, type Reply, stopsAfter } from "./replies.ts";
import { type Attempt, bestOf, type Search } from "./search.ts";
import { wordsIn } from "../../reading/tokens.ts";
import { sideAnswer } from "./side_questions.ts";

type Purpose =
  /** A value typed here is answered. */
  | { kind: "value" }
  /** This answer leads on to such a question. */
  | { kind: "aside"; answer: string }
  /** Nothing that was tried does. The answer, if there is one, lets the program finish. */
  | { kind: "unknown"; answer?: string };

export class Questions<T> {
  readonly #purposes = new Map<string, Purpose>();
  /** Those that were met while a value was still to come. At the end of a run, none leads on. */
  readonly #metEarly = new Set<string>();

  constructor(private readonly search: Search<T>, private readonly manner: Manner<T>) {}

  /** Takes note of the way from the start of a run, or from its answer `first`, to the values. */
  note({ at, asides }: Attempt<T>, first = 0): void {
    this.#purposes.set(questionIn(at.output), { kind: "value" });
    const way = at.typed.map((answer, step) => [questionIn(at.steps[step].output), answer]);
    for (const [question, answer] of [...way.slice(first), ...asides]) {
      if (this.#purposes.get(question)?.kind !== "value") {
        this.#purposes.set(question, { kind: "aside", answer });
      }
    }
  }

  purposeOf(output: string): Purpose["kind"] | undefined {
    return this.#purposes.get(questionIn(output))?.kind;
  }

  /** Undefined while there are none, so that runs can be made in a batch. */
  get asides(): Asides | undefined {
    if (![...this.#purposes.values()].some((purpose) => "answer" in purpose)) return undefined;
    return (output, isLast) => {
      const purpose = this.#purposes.get(questionIn(output));
      return purpose?.kind === "aside" || purpose?.kind === "unknown" && isLast
        ? purpose.answer
        : undefined;
    };
  }

  async #learn(at: Dialogue): Promise<void> {
    const { search, manner } = this;
    const question = questionIn(at.output);
    const attempts = search.isSpent ? [] : await search.from(at, [manner], this.asides);
    const found = bestOf(attempts);
    if (found) {
      this.note(found, at.typed.length);
      return;
    }
    const onward = search.isSpent ? [] : await search.onward(at);
    // Of the answers that get past it, the first of those after which the program says most.
    const said = ({ output, typed }: Dialogue): number =>
      wordsIn(output).filter((word) => !wordsIn(typed.at(-1)!).includes(word)).length;
    const [next] = onward.filter((dialogue) =>
      dialogue.ended || dialogue.waiting && ![question, ""].includes(questionIn(dialogue.output))
    ).sort((a, b) => Math.floor(said(b) / 4) - Math.floor(said(a) / 4));
    const answer = next?.typed.at(-1);
    if (answer === undefined) this.#purposes.set(question, { kind: "unknown" });
    else {
      // Where the words ask for this very answer, and no other does better, it is the right one.
      const isAsked = answer === sideAnswer(at.output) && !search.isSpent;
      this.#purposes.set(question, { kind: isAsked ? "aside" : "unknown", answer });
    }
  }

  /** Learns the new questions in a run of so many values. True if it must be made again. */
  async learnFrom(replies: Reply<T>[], planned: number): Promise<boolean> {
    for (const reply of replies) {
      const isLast = reply === replies.at(-1) && replies.length === planned;
      const at = stopsAfter(reply).find(({ output }) => {
        const purpose = this.purposeOf(output);
        return !purpose ||
          purpose === "unknown" && !isLast && !this.#metEarly.has(questionIn(output));
      });
      if (!at) continue;
      if (!isLast) this.#metEarly.add(questionIn(at.output));
      const wasUnknown = this.purposeOf(at.output) === "unknown";
      await this.#learn(at);
      if (wasUnknown || this.asides?.(at.output, isLast) !== undefined) return true;
    }
    return false;
  }
}
