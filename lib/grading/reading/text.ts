/** Ways to compare a program's output that do not depend on what it says. */

import type { Step } from "../runners/runner.ts";

export { counted, listed } from "../core/words.ts";

/** The lines that are not blank. */
export function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim() !== "");
}

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isNumeral = (word: string): boolean => /^\d+$/.test(word);

/** Words in lower case, numerals and pictures, without the punctuation between them. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}]+|\d+|\p{Extended_Pictographic}/gu) ?? [];
}

export function numbersOf(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

/** What stays the same when a sentence is said of other numbers: `1 bean` and `7 beans` agree. */
export function skeleton(text: string): string {
  return wordsOf(text).map((word) => isNumeral(word) ? "#" : word.replace(/(?<=..)s$/, "")).join(
    " ",
  );
}

/** What replies to different numbers have in common when they say the same. */
export const kindOf = ({ output, stop }: Step): string => `${stop.kind} ${skeleton(output)}`;

/** An output but for its numbers. */
export const lookOf = (text: string): string => skeleton(text) + text.replace(/[\p{L}\d\s]/gu, "");

const BARE_PROMPT = /^\W*(?:(?:please|type|enter|it|here|your|answer|input|choice)\b\W*)+$/i;

/** What a waiting program has asked: the last line with words, or the question above "Type here:". */
export function questionOf(output: string): string {
  const lines = linesOf(output);
  const at = lines.findLastIndex(hasLetter);
  const isUnder = lines[at - 1]?.includes("?") && BARE_PROMPT.test(lines[at]);
  return lines[at - Number(isUnder === true)] ?? "";
}

/** What a question has in common with the same one asked of other numbers. */
export const gistOf = ({ output }: { output: string }): string => skeleton(questionOf(output));

/** The share of words that two skeletons have in common, from 0 to 1. */
export function resemblance(a: string, b: string): number {
  if (a === b) return 1;
  const [first, second] = [new Set(a.split(" ")), new Set(b.split(" "))];
  return first.intersection(second).size / first.union(second).size;
}

/** The values from the most frequent to the least. */
export function byFrequency<T>(values: T[]): T[] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const NUMBER_WORDS = (
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen " +
  "fifteen sixteen seventeen eighteen nineteen twenty"
).split(" ");
const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join("|")})\\b`, "gi");

/** With small English numbers as numerals. */
export function withNumerals(text: string): string {
  return text.replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase())));
}

/** Remembers a function's results. Programs repeat themselves a great deal. */
export function remembering<T, Key = string>(compute: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key)!;
  };
}

/** No game says more than this in one step. Only the end of a longer output is read. */
const READABLE = { lines: 120, columns: 400 };

/** As much of a step's output as the referee reads, so that reading always ends quickly. */
export function readable(output: string): string {
  if (output.length <= READABLE.columns) return output;
  const lines = output.slice(-READABLE.lines * READABLE.columns).split("\n").slice(-READABLE.lines);
  // The end of a sentence still asks its question, but part of a board would be another board.
  const shortened = (line: string): string => {
    const end = line.slice(-READABLE.columns);
    return end === line || /\p{L}{2} \p{L}{2}/u.test(end) ? end : "...";
  };
  return lines.map(shortened).join("\n");
}
