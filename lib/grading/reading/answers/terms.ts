/** The words of a phrase that carry its meaning, and when two of them are the same word. */

import { fold, isAffirmation, isNegation } from "../tokens.ts";

export interface Terms {
  /** In the singular, and in lower case but for a lone capital such as a grade. */
  words: string[];
  negated: boolean;
  /** It says yes or true. */
  affirmed: boolean;
}

const FILLERS = new Set(
  ("a an the is are was were be been it its it's this that these those of in on at to for from by " +
    "with as you your you're yours i we my our there here has have had do does did will would and " +
    "or but so then s please enter entered input type typed given give got get number num value " +
    "result answer what which how many much user program sorry").split(" "),
);

/** Words that a teacher and a student may each choose for one thing. */
const SYNONYMS = [
  "max maximum largest biggest greatest highest larger bigger greater large high top best",
  "min minimum smallest lowest least smaller lesser less small low worst",
  "average mean avg",
  "sum total addition",
  "product multiplication",
  "difference subtraction",
  "quotient division",
  "remainder modulus modulo mod",
  "perimeter circumference",
  "normal healthy ideal",
  "equal same tie draw",
].map((words) => words.split(" "));

const singular = (word: string): string =>
  word.length < 4 ? word : word.replace(/ies$/, "y").replace(/(ch|sh|x|ss)es$|([^s])s$/, "$1$2");

/** "No" is also short for "number", as in "the no is even" and "an odd no". */
const NUMBER_NO =
  /\bno\b(?=\.? +is\b)|(?<=\b(?:the|given|entered|this|your|an? \w+(?: \w+)?|prime|even|odd|positive|negative) )no\b/gi;

/** The article that begins a sentence, which is not the grade. */
const ARTICLE =
  /(?<=^\W*)A(?= (?!grade\b|is\b)\p{Ll})|(?<=\b(?:\p{Lu}{2,}|[Ii]s|[Nn]ot) )A(?= \p{L}{2})|\bA(?= \p{Lu}\b)/gu;

const TOKEN = /\p{L}+(?:['’]\p{L}+)?|(?<=(?<!\p{L})\p{Lu})[+-](?![\p{L}\d-])|[!=]=|[<>#…]|\p{So}/gu;

/** Every word and telling symbol, in order. A number should have been replaced by `#`. */
export function tokensOf(text: string): string[] {
  const plain = text.replace(NUMBER_NO, "number").replace(ARTICLE, "a")
    .replace(/(?<=#)(?:st|nd|rd|th)\b|\(e?s\)/g, "");
  return (plain.match(TOKEN) ?? []).map((token) =>
    /^\p{Lu}$/u.test(token) && token !== "I" ? token : fold(token)
  );
}

/** What stays the same when a sentence is said of one thing or of several. */
export function keyOf(text: string): string {
  const tokens = tokensOf(text);
  return tokens
    .filter((token, at) => !/^(?:an?|is|are|was|were)$/.test(token) || at === tokens.length - 1)
    .map(singular).join(" ");
}

export function termsOf(text: string): Terms {
  const tokens = tokensOf(text);
  const words = tokens
    .map((token, at) => token === "a" && at === tokens.length - 1 ? "A" : token)
    .map((token) => /^can(?:not|'?t)$/.test(token) ? "can" : token)
    .filter((token) => !isNegation(token) && !isAffirmation(token) && !/[#…]/.test(token))
    .filter((token) => !FILLERS.has(token) && !FILLERS.has(singular(token)))
    .map((token) => token.length === 1 ? token.toUpperCase() : singular(token));
  // What stands before a grade, as in "not a pass: F", does not deny it.
  const negated = tokens.some(isNegation) && !/:\W*\p{Lu}\W*$/u.test(text);
  return { words, negated, affirmed: tokens.some(isAffirmation) };
}

/** The words of a name in code: `weightKg` and `weight_kg`. */
export const wordsOfName = (name: string): string[] =>
  termsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).words;

/** Whether two words are one, allowing for another ending, a slip in spelling or a synonym. */
export function alike(a: string, b: string): boolean {
  if (a === b || SYNONYMS.some((words) => words.includes(a) && words.includes(b))) return true;
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  if (head >= 4 && head >= shorter - 1) return true;
  return shorter >= 6 && head >= 2 && Math.max(a.length, b.length) - head - tail <= 2;
}

/** Whether one phrase is about the greatest and the other about the least. */
export function areOpposed(these: string[], those: string[]): boolean {
  const [a, b] = [these, those].map((words) =>
    SYNONYMS.slice(0, 2).map((side) => side.some((word) => words.includes(word))).join()
  );
  return [a, b].sort().join(" ") === "false,true true,false";
}

/** The first list's words that the second has too. */
export const sharedWords = (these: string[], those: string[]): string[] =>
  these.filter((word) => those.some((other) => alike(word, other)));
