/** Compares the wording that changes with the input, such as "is prime" and "is not prime". */

import { commonTo, isAffirmation, isNegation, without } from "../../reading/tokens.ts";
import type { Marks } from "./printed.ts";
import type { Printout } from "./printout.ts";

/** Words that change with a count or with the next word, and say nothing. */
const GRAMMAR = new Set("a an the is are was were has have and it s".split(" "));

const isYesOrNo = (word: string): boolean => isNegation(word) || isAffirmation(word);

/** Without the endings of plurals. */
const wordsOf = ({ words }: Printout): string[] =>
  words.filter((word) => !GRAMMAR.has(word))
    .map((word) => isYesOrNo(word) ? word : word.replace(/(?<=...)(?:ies|e?s|[ey])$/, ""));

/** Of each printout, the words that it has more often than some other does. */
function changingWords(printouts: Printout[]): string[][] {
  const all = printouts.map(wordsOf);
  const fixed = all.length > 0 ? commonTo(all) : [];
  return all.map((words) => without(words, fixed));
}

/** What each printout says in words, as a text that is the same for the same label. */
export const labelsOf = (printouts: Printout[]): string[] =>
  changingWords(printouts).map((words) => [...new Set(words)].sort().join(" "));

interface Meaning {
  isNegated: boolean;
  /** All its words but those for yes and no, and those of them that change with the input. */
  subject: string[];
  own: string[];
}

function meaningOf(printout: Printout, label: string): Meaning {
  const changing = label.split(" ");
  const subject = wordsOf(printout).filter((word) => !isYesOrNo(word));
  return {
    isNegated: changing.some(isNegation),
    subject,
    own: subject.filter((word) => changing.includes(word)),
  };
}

/** Whether a student's label says what one of the solution's does. */
function says(theirs: Meaning, ours: Meaning): boolean {
  if (theirs.isNegated !== ours.isNegated) return false;
  const telling = theirs.own.length > 0 ? theirs.own : theirs.subject;
  if (ours.own.length > 0) return ours.own.some((word) => telling.includes(word));
  const shares = theirs.subject.some((word) => ours.subject.includes(word));
  return shares || theirs.subject.length === 0 || ours.subject.length === 0;
}

/** Whether it says so in the solution's own words, which leaves no doubt. */
const saysPlainly = (theirs: Meaning, ours: Meaning): boolean =>
  says(theirs, ours) &&
  theirs.subject.every((word) =>
    word.length < 3 || ours.subject.includes(word) ||
    ours.own.length > 0 && !theirs.own.includes(word)
  );

const commonest = (labels: string[]): string =>
  [...Map.groupBy(labels, (label) => label)].sort((a, b) => b[1].length - a[1].length)[0][0];

/** Labels must split the inputs as the solution's do, and mean the same. */
export function compareLabels(ours: Printout[], theirs: Printout[]): Marks {
  // Wording that comes and goes with the items, such as "none", is judged with them.
  const hasItems = ours.some(({ runs }) => runs.length > 0);
  const kept = [...ours.keys()].filter((index) => !hasItems || ours[index].runs.length > 0);
  const marks = compareKept(kept.map((i) => ours[i]), kept.map((i) => theirs[i]), hasItems);
  return ours.map((_, index) => marks[kept.indexOf(index)]);
}

function compareKept(ours: Printout[], theirs: Printout[], hasItems: boolean): Marks {
  const [wanted, given] = [labelsOf(ours), labelsOf(theirs)];
  const kinds = [...new Set(wanted)];
  // Wording that is only repeated, once for each row, is no label.
  const wordings = new Set(ours.map((printout) => `${[...new Set(wordsOf(printout))].sort()}`));
  if (kinds.length < 2 || hasItems && wordings.size < 2) return [];
  const [ourWords, theirWords] = [changingWords(ours), changingWords(theirs)];
  const vocabulary = new Set(ourWords.flat());
  // In a list of labels, such as Fizz and Buzz, each must stand in its place.
  const isList = ourWords.some((words) => words.length > 2 * new Set(words).size);
  if (
    isList && theirWords.some((words) => words[0]) &&
    theirWords.flat().every((word) => vocabulary.has(word))
  ) {
    return ourWords.map((words, i) =>
      words.join("") === theirWords[i].join("") ? undefined : "wrong"
    );
  }
  if (hasItems && new Set(given).size < 2) return wanted.map(() => "unclear");
  const meanings = new Map(
    kinds.map((kind) => [kind, meaningOf(ours[wanted.indexOf(kind)], kind)]),
  );
  const confirmed = new Set<string>();
  const marks: Marks = [];
  for (const [label, calls] of Map.groupBy(given.keys(), (index) => given[index])) {
    const meaning = meaningOf(theirs[calls[0]], label);
    const said = kinds.filter((kind) => says(meaning, meanings.get(kind)!));
    const plain = said.filter((kind) => saysPlainly(meaning, meanings.get(kind)!));
    const usual = commonest(calls.map((index) => wanted[index]));
    const meant = said.length === 1 && plain.length === 1 ? plain[0] : usual;
    if (said.includes(meant) && said.length < kinds.length) confirmed.add(meant);
    for (const index of calls) {
      if (wanted[index] !== meant) {
        marks[index] = hasItems && plain.length !== 1 ? "unclear" : "wrong";
      }
    }
  }
  // The last label is settled by the others.
  const unsettled = kinds.filter((kind) => !confirmed.has(kind));
  return wanted.map((kind, index) =>
    marks[index] ?? (unsettled.length > 1 && unsettled.includes(kind) ? "unclear" : undefined)
  );
}
