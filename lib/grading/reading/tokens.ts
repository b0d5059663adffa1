/** The numbers and words in what a program printed, and what differs between two print-outs. */

/** Why an answer is not accepted: it is wrong, or it cannot be read. A right answer has none. */
export interface Doubt {
  status: "failed" | "review";
  message: string;
  /** Each name and number that the message says was printed. */
  shown?: (string | number)[];
}

export const wrong = (message: string, ...shown: (string | number)[]): Doubt => ({
  status: "failed",
  message,
  shown,
});
export const unsure = (message: string): Doubt => ({ status: "review", message });

/** A whole number, without its sign, and where it stands in the text. */
export interface Numeral {
  value: number;
  start: number;
  end: number;
}

export function numeralsIn(text: string): Numeral[] {
  return Array.from(text.matchAll(/\d+/g), ({ 0: digits, index }) => ({
    value: Number(digits),
    start: index,
    end: index + digits.length,
  }));
}

export const countOf = <T>(items: T[], item: T): number =>
  items.reduce((count, other) => other === item ? count + 1 : count, 0);

/**
 * Writes `3.0` as `3`, and `1,009` as `1009`. Only a number that is expected loses its thousands
 * separator, since `97,101` may be two numbers.
 */
export function plainNumbers(text: string, expected: number[] = []): string {
  return text
    .replace(
      /(?<!\d)(\d{1,3})(?=[,.'\u00a0\u202f](\d{3})(?!\d))./g,
      (whole, thousands, units) => expected.includes(Number(thousands + units)) ? thousands : whole,
    )
    .replace(/(?<=\d)\.0+(?!\d)/g, "");
}

/** Lower case, without accents, and with one kind of apostrophe. */
export function fold(text: string): string {
  if (!/[^\n -~]/.test(text)) return text.toLowerCase();
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'");
}

/** The words, folded, and the symbols that may stand for words, such as a tick. */
export function wordsIn(text: string): string[] {
  return fold(text).match(/\p{L}+(?:'t)?|!=|\p{S}/gu) ?? [];
}

/** What is the same in two print-outs that differ only in their numbers and spacing. */
export const wordingOf = (text: string): string => wordsIn(text).join(" ");

/** The line of a text that holds a position. */
export function lineAt(text: string, position: number): string {
  const end = text.indexOf("\n", position);
  return text.slice(text.lastIndexOf("\n", position) + 1, end < 0 ? undefined : end);
}

export const lastLine = (text: string): string => text.trimEnd().split("\n").at(-1)!.trim();

function tally<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The words that every one of `these` has more often than any of `those`. */
export function markersOf(these: string[][], those: string[][]): string[] {
  const [ours, theirs] = [these.map(tally), those.map(tally)];
  return [...new Set(these[0])].filter((word) =>
    Math.min(...ours.map((counts) => counts.get(word) ?? 0)) >
      Math.max(0, ...theirs.map((counts) => counts.get(word) ?? 0))
  );
}

/** What is left of `items` when each of `taken` has been taken out once. */
export function without<T>(items: T[], taken: T[]): T[] {
  const owed = tally(taken);
  return items.filter((item) => {
    const count = owed.get(item) ?? 0;
    owed.set(item, count - 1);
    return count <= 0;
  });
}

/** What all the lists have, as often as they all have it. */
export const commonTo = <T>(lists: T[][]): T[] =>
  lists.reduce((shared, next) => without(shared, without(shared, next)));

const NEGATIONS = new Set(
  ("not no non nope nah nay never neither nor none cannot isnt aint cant dont doesnt false " +
    "ni falso pas aucun faux nicht kein keine nein falsch nao nem != ≠ ✗ ✘ ❌ ❎ 🚫 👎").split(" "),
);

const AFFIRMATIONS = new Set(
  "yes yep yeah yup true si verdadero oui vrai ja wahr sim verdadeiro vero ✓ ✔ ✅ 👍".split(" "),
);

export const isNegation = (word: string): boolean => NEGATIONS.has(word) || word.endsWith("n't");
export const isAffirmation = (word: string): boolean => AFFIRMATIONS.has(word);

const NUMBER_WORDS = [
  "one once single uno une eins um",
  "two twice double squared dos deux zwei dois duas due",
  "three thrice triple cubed tres trois drei tre",
  "four cuatro quatre vier quatro quattro",
  "five cinco cinq funf cinque",
].map((words) => words.split(" "));

/** The folded text, with the words for 1 to 5 as numerals. */
export function withNumerals(text: string): string {
  return fold(text).replace(
    /\p{L}+/gu,
    (word) => String(NUMBER_WORDS.findIndex((words) => words.includes(word)) + 1 || word),
  );
}
