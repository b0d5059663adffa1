/** Cuts a reply into clauses, so that "3 quarters, 2 dimes" reads as two lines would. */

import { remembering } from "../text.ts";
import { GAP, type Reply } from "./answer.ts";
import { type Comma, numbersIn, type Printed, runsIn } from "./numbers.ts";
import { keyOf, termsOf } from "./terms.ts";

export interface Clause {
  /** With `#` for each number, or each list of numbers. */
  wording: string;
  /** The same for every clause that is worded alike. */
  key: string;
  numbers: Printed[];
  /** For each number, the words that say what it is. */
  labels: string[];
  /** The line that it is part of. */
  line: string;
}

const BREAK =
  /[,;.!]+(?:\s+|$)|[,;]|[()|]|\s(?:and|but|because|since|so|hence|therefore|which|as it)\s/i;

/** The line with `#` for each run of numbers, and the runs. */
export function outline(line: string, comma: Comma): { wording: string; runs: Printed[][] } {
  const runs = runsIn(line, numbersIn(line, comma));
  const words = (from: number, to?: number): string => line.slice(from, to).replaceAll("#", " ");
  const wording = runs.map((run, at) => words(runs[at - 1]?.at(-1)?.end ?? 0, run[0].start) + "#");
  return { wording: wording.join("") + words(runs.at(-1)?.at(-1)?.end ?? 0), runs };
}

/** Parts "# quarters # dimes" before each number, and "quarters: # dimes: #" after each. */
function partPairs(wording: string): string[] {
  if (
    /^[^#]*:\s*#\s+\p{L}+\s+#/u.test(wording) ||
    /^(?:[^\p{L}#]*#\s*\p{L}+){2,}[^\p{L}#]*$/u.test(wording)
  ) {
    return wording.split(/(?<=#\s*\p{L}[^\s#]*\s+)(?=#)/u);
  }
  return wording.split(/(?<=#\S*\s)(?=\s*\p{L}[\p{L} ]*[:=]\s*\p{Sc}?#)(?<=[:=][^:=]*)/u);
}

/** The label of each `#`: what follows it in "# feet is # metres", or else what leads to it. */
function labelsIn(wording: string): string[] {
  const pieces = wording.split("#");
  const hasWords = (piece: string): boolean => termsOf(piece).words.length > 0;
  const isUnit = hasWords(pieces.at(-1)!) && !hasWords(pieces[0]);
  const own = isUnit ? pieces.slice(1) : pieces.slice(0, -1);
  return own.map((piece) => own.length > 1 && hasWords(piece) ? piece : wording);
}

/** No line of an answer is as long. Only this much is read, so that reading ends quickly. */
const LONGEST_LINE = 2000;

/** Gives a reader that remembers, since programs repeat themselves a great deal. */
export function clauseReader(comma: Comma = "thousands"): (text: string) => Clause[] {
  const parts = remembering((wording) =>
    wording.replace(/(?<=\p{L})\((#)\)/gu, " $1 ").replace(/\b(\p{L})\.(\p{L})\b\.?/gu, "$1$2")
      .split(BREAK).flatMap(partPairs)
      .map((part) => ({ wording: part.trim(), key: keyOf(part), labels: labelsIn(part) }))
      .filter(({ key }) => key !== "")
  );
  const read = remembering((line): Clause[] => {
    const { wording, runs } = outline(line.slice(0, LONGEST_LINE), comma);
    return parts(wording).map(({ wording, key, labels }) => {
      const own = runs.splice(0, labels.length);
      const each = own.flatMap((run, at) => run.map(() => labels[at]));
      return { wording, key, numbers: own.flat(), labels: each, line: line.trim() };
    });
  });
  return (text) => text.split("\n").flatMap(read);
}

/** What a clause's number is called. One that stands alone is called by the clause before. */
export function labelOf(clauses: Clause[], at: number, index: number): string {
  const before = clauses[at - 1];
  const isBare = clauses[at].key === "#" && before?.numbers.length === 0;
  return isBare ? `${before.wording} #` : clauses[at].labels[index];
}

/** Matches a text where it is not part of a longer word. */
export function standingAlone(text: string, flags = ""): RegExp {
  const edge = String.raw`[\p{L}\d]`;
  return new RegExp(`(?<!${edge})${RegExp.escape(text)}(?!${edge})`, `gu${flags}`);
}

/** The reply's text, with a gap wherever it repeats typed text that could not be its own word. */
export function withoutEchoes({ text, echoes, lists }: Reply, wording: Set<string>): string {
  return [...echoes, ...lists.flat()]
    .map((typed) => typed.trim())
    .filter((typed) => /\p{L}/u.test(typed) && !wording.has(typed.toLowerCase()))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, typed) => rest.replace(standingAlone(typed, "i"), GAP), text);
}

/** The words that a program prints when they were not typed, and for more than one input. */
export function ownWords(replies: Reply[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { text, echoes, lists } of replies) {
    const typed = [...echoes, ...lists.flat()].join(" ").toLowerCase();
    const typedWords = new Set(typed.match(/\p{L}+/gu));
    for (const word of new Set(text.toLowerCase().match(/\p{L}+/gu))) {
      if (!typedWords.has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  const least = (word: string): number => word.length > 3 ? 2 : Math.max(2, replies.length / 12);
  return new Set([...counts].filter(([word, count]) => count >= least(word)).map(([word]) => word));
}
