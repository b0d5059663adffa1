/** Which of a solution's labels a student's words mean. Behaviour cannot tell that: words must. */

import { alike, sharedWords, type Terms, termsOf } from "./terms.ts";

export interface Meaning {
  label: number;
  /** Otherwise only a "not" points to it, which is enough to agree but never to disagree. */
  sure: boolean;
}

const SIGNS: Record<string, string> = { "==": "equal", ">": "greater", "<": "less" };
const NEGATING_PREFIX = /^(?:in|un|im|non|dis|il|ir)(?=.{4})/;
/** Words for what lacks a property, which deny it without a "not": "a common year". */
const UNREMARKABLE = ["common", "ordinary", "regular", "normal", "standard", "plain", "composite"];

/** The phrase in the solution's own words, so far as it has them: "over weight", "invalid". */
function translate(said: Terms, known: string[]): Terms {
  const words: string[] = [];
  let { negated } = said;
  for (let at = 0; at < said.words.length; at++) {
    const own = said.words[at];
    const word = Object.hasOwn(SIGNS, own) && !known.includes(own) ? SIGNS[own] : own;
    const root = word.replace(NEGATING_PREFIX, "");
    const opposite = known.find((one) => one !== word && one.replace(NEGATING_PREFIX, "") === word);
    if (known.includes(word + said.words[at + 1])) words.push(word + said.words[++at]);
    else if (known.includes(word)) words.push(word);
    else if (known.includes(root) || opposite) {
      words.push(opposite ?? root);
      negated = !negated;
    } else {words.push(...known.filter((one) =>
        alike(one, word) || word.length === 3 && one.startsWith(word)
      ));}
  }
  return { ...said, words, negated };
}

export class Labels {
  readonly #terms: Terms[];
  /** For each label, the words that some other label lacks. */
  readonly #own: string[][];
  readonly #known: string[];

  /** `topic` has other words for what the labels are about; `neutral` words say nothing of it. */
  constructor(readonly labels: string[], private readonly topic: string[], neutral: string[]) {
    this.#terms = labels.map(termsOf);
    this.#known = [...new Set(this.#terms.flatMap(({ words }) => words))];
    const telling = (word: string): boolean => !neutral.includes(word);
    this.#own = this.#terms.map(({ words }) =>
      [...new Set(words)].filter(telling).filter((word) =>
        !this.#terms.every((other) => other.words.includes(word))
      )
    );
    this.topic = [...this.#known, ...topic].filter(telling);
  }

  /** Whether one label is part of another, as "isosceles" is of "right isosceles". */
  isPartOf(part: number, whole: number): boolean {
    const [a, b] = [this.#terms[part], this.#terms[whole]];
    return a.negated === b.negated && this.#own[part].length > 0 &&
      this.#own[part].every((word) => b.words.includes(word));
  }

  /** Whether the phrase has no word that the label lacks, or at most so many. */
  restates(said: Terms, label: number, extra = 0): boolean {
    return sharedWords(said.words, this.#terms[label].words).length + extra >= said.words.length;
  }

  /** Whether the phrase denies what the labels are about. */
  denies(said: Terms): boolean {
    return said.negated && sharedWords(said.words, this.topic).length > 0;
  }

  /** `idle` words are in all that the student says, so that saying one is not saying yes. */
  meaningOf(said: Terms, idle: string[]): Meaning | undefined {
    const terms = translate(said, this.#known);
    const scores = this.#own.map((own, label) => {
      const hits = own.filter((word) => terms.words.includes(word)).length;
      const agrees = terms.negated === this.#terms[label].negated;
      return hits === 0 ? 0 : hits * 4 + (agrees ? 2 : 0) + (hits === own.length ? 1 : 0);
    });
    const best = Math.max(...scores);
    if (best === 0) return this.#byNegation(said, terms.negated, idle);
    const label = scores.indexOf(best);
    if (scores.lastIndexOf(best) !== label) return undefined;
    if (terms.negated === this.#terms[label].negated) return { label, sure: true };
    if (this.labels.length === 2) return { label: 1 - label, sure: true };
    return this.#byNegation(said, terms.negated, idle);
  }

  #byNegation(said: Terms, negated: boolean, idle: string[]): Meaning | undefined {
    const denials = [...this.#terms.keys()].filter((label) => this.#terms[label].negated);
    if (denials.length !== 1) return undefined;
    const isPair = this.labels.length === 2;
    const topical = sharedWords(said.words, this.topic);
    const isBare = said.words.length === 0;
    if (negated) return { label: denials[0], sure: isPair && (isBare || topical.length > 0) };
    if (!isPair) return undefined;
    const label = 1 - denials[0];
    if (said.affirmed) return { label, sure: isBare || topical.length > 0 };
    if (topical.some((word) => !idle.includes(word))) return { label, sure: true };
    const isPlain = said.words.some((word) => UNREMARKABLE.includes(word) && !idle.includes(word));
    return isPlain ? { label: denials[0], sure: false } : undefined;
  }
}
