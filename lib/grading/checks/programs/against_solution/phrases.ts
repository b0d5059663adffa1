/** What a program says of some inputs and not of others, set against the solution's labels. */

import type { LabelAnswer, Reply } from "../../../reading/answers/answer.ts";
import type { Clause } from "../../../reading/answers/clauses.ts";
import type { Labels, Meaning } from "../../../reading/answers/meaning.ts";
import { repeats } from "../../../reading/answers/numbers.ts";
import { sharedWords, type Terms, termsOf } from "../../../reading/answers/terms.ts";

/** One thing that the program says of some inputs. */
export interface Phrase {
  wording: string;
  terms: Terms;
  /** For each reply that has it, its clause and the clause's place. */
  found: Map<number, { clause: Clause; at: number }>;
  /** For each label, the share of its inputs that get this phrase. */
  shares: number[];
  meaning?: Meaning;
}

function phrasesOf(
  { labels, values }: LabelAnswer,
  all: Clause[][],
  keyOf: (clause: Clause) => string,
): Phrase[] {
  const phrases = new Map<string, Phrase>();
  const sizes = labels.map((_, label) => values.filter((value) => value === label).length);
  for (const [reply, clauses] of all.entries()) {
    for (const [at, clause] of clauses.entries()) {
      const [key, { wording }] = [keyOf(clause), clause];
      if (!phrases.has(key)) {
        const shares = labels.map(() => 0);
        phrases.set(key, { wording, terms: termsOf(wording), found: new Map(), shares });
      }
      const phrase = phrases.get(key)!;
      const label = values[reply]!;
      if (!phrase.found.has(reply)) phrase.shares[label] += 1 / sizes[label];
      phrase.found.set(reply, { clause, at });
    }
  }
  return [...phrases.values()];
}

export const isOnlyFor = ({ shares }: Phrase, label: number): boolean =>
  shares.every((share, other) => other === label || share === 0);

export const surely = ({ meaning }: Phrase): number | undefined =>
  meaning?.sure ? meaning.label : undefined;

/** The label whose inputs get the phrase most often, if half of them do. */
export function usualLabel({ shares }: Phrase): number | undefined {
  const most = Math.max(...shares);
  return most >= 0.5 ? shares.indexOf(most) : undefined;
}

/** Where some phrases split the inputs just as the labels do, those that cut across are asides. */
export function withoutAsides(phrases: Phrase[], values: number[], labels: Labels): Phrase[] {
  const telling = phrases.filter(({ shares }) => shares.filter((share) => share > 0).length === 1);
  if (!values.every((_, reply) => telling.some(({ found }) => found.has(reply)))) return phrases;
  const isLabel = (phrase: Phrase): boolean =>
    phrase.terms.words.length > 0 && surely(phrase) !== undefined &&
    labels.restates(phrase.terms, surely(phrase)!);
  return phrases.filter((phrase) => telling.includes(phrase) || isLabel(phrase));
}

/** Joins a bare yes or no to the question before it. */
export function withQuestions(clauses: Clause[]): Clause[] {
  return clauses.map((clause, at) => {
    const before = clauses[at - 1];
    if (!before || !/[?:]$/.test(before.line) || !/^(?:yes|no|true|false)$/.test(clause.key)) {
      return clause;
    }
    return {
      ...clause,
      key: `${before.key} ${clause.key}`,
      wording: `${before.wording} ${clause.wording}`,
    };
  });
}

export const TURNED = "the other way round";

/** Tells "3 is greater than 1" from the same words about the same inputs in the order typed. */
export function withTurns(all: Clause[][], replies: Reply[]): Clause[][] {
  const isIn = (order: number[], { numbers }: Clause, { echoes }: Reply): boolean =>
    echoes.length === 2 && echoes[0] !== echoes[1] && numbers.length === 2 &&
    order.every((input, at) => repeats(numbers[at], echoes[input]));
  const straight = new Set(
    all.flatMap((clauses, reply) => clauses.filter((one) => isIn([0, 1], one, replies[reply])))
      .map(({ key }) => key),
  );
  return all.map((clauses, reply) =>
    clauses.map((clause) =>
      straight.has(clause.key) && isIn([1, 0], clause, replies[reply])
        ? { ...clause, key: `${clause.key} ${TURNED}`, wording: TURNED }
        : clause
    )
  );
}

/** The phrases that vary, with what each means. Where no words vary, a number may be the label. */
export function readPhrases(
  answer: LabelAnswer,
  all: Clause[][],
  labels: Labels,
): [Phrase[], Phrase[]] {
  const varies = ({ found }: Phrase): boolean => found.size < all.length;
  let phrases = phrasesOf(answer, all, ({ key }) => key);
  if (!phrases.some(varies)) {
    const coded = phrasesOf(answer, all, ({ key, numbers }) => `${key} ${numbers.at(-1)?.value}`);
    const codes = coded.filter(varies);
    const codeOf = ({ found }: Phrase): number | undefined =>
      [...found.values()][0].clause.numbers.at(-1)?.value;
    const isYesOrNo = `${[...new Set(codes.map(codeOf))].sort()}` === "0,1";
    if (isYesOrNo || coded.length < phrases.length + answer.labels.length) phrases = coded;
    for (const code of isYesOrNo ? codes : []) {
      code.terms = termsOf(`${code.wording}: ${codeOf(code) === 1}`);
    }
  }
  const varying = phrases.filter(varies);
  const wordsOf = (reply: number): string[] =>
    varying.filter(({ found }) => found.has(reply)).flatMap(({ terms }) => terms.words);
  const spoken = [...all.keys()].map(wordsOf).filter((words) => words.length > 0);
  const idle = varying.some(({ terms }) => labels.denies(terms))
    ? []
    : (spoken[0] ?? []).filter((word) => spoken.every((words) => words.includes(word)));
  for (const phrase of phrases) phrase.meaning = labels.meaningOf(phrase.terms, idle);
  return [varying, phrases.filter((phrase) => !varies(phrase))];
}

/** Whether a phrase gives another answer and not this one, by its words or by when it is said. */
export function isAbout(
  { terms, found }: Phrase,
  other: LabelAnswer,
  answer: LabelAnswer,
): boolean {
  const [theirs, ours] = [other, answer].map(({ labels }) => termsOf(labels.join(" ")).words);
  const hasOnlyOf = (these: string[], those: string[]): boolean =>
    sharedWords(terms.words, these).some((word) => sharedWords([word], those).length === 0);
  const follows = ({ values }: LabelAnswer): boolean => {
    const said = new Set(found.keys().map((reply) => values[reply]));
    return values.every((label, reply) => said.has(label) === found.has(reply));
  };
  return !hasOnlyOf(ours, theirs) && !follows(answer) &&
    (hasOnlyOf(theirs, ours) || follows(other));
}
