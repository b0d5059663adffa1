/** Finds the list of primes among headings, counts, indexes and whatever else a program prints. */

import { isPrime } from "cs1-labs";
import {
  countOf,
  type Doubt,
  fold,
  hasLetter,
  lineAt,
  numbersOf,
  type Numeral,
  numeralsIn,
  plainNumbers,
  traceRemover,
  unsure,
  wordingOf,
  wordsIn,
  wrong,
} from "cs1-labs/unstable-authoring";

const primesTo = (n: number): number[] =>
  Array.from({ length: n + 1 }, (_, i) => i).filter(isPrime);

const between = (text: string, a: Numeral, b: Numeral): string =>
  text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));

/** What stands between two items, less what may vary along a list: spacing, commas and borders. */
const joint = (text: string, a: Numeral, b: Numeral): string =>
  fold(between(text, a, b)).replace(
    /\b(?:and|y|et|und|e|st|nd|rd|th)\b|(?<=\d)(?:st|nd|rd|th)|[^\p{L}:=().\]]/gu,
    "",
  );

/** Leaves out every other number, where those count up from 0 or 1. */
function withoutIndexes(numerals: Numeral[]): Numeral[] {
  for (const [first, { value }] of numerals.entries()) {
    let count = 0;
    while (value <= 1 && numerals[first + 2 * count]?.value === value + count) count++;
    if (count < 4) continue;
    return numerals.filter((_, at) =>
      at < first || at >= first + 2 * count || (at - first) % 2 === 1
    );
  }
  return numerals;
}

/** The longest stretch of numbers that never goes down. */
function longestRise(numerals: Numeral[]): Numeral[] {
  let [best, start] = [[] as Numeral[], 0];
  for (let end = 1; end <= numerals.length; end++) {
    if (numerals[end]?.value >= numerals[end - 1].value) continue;
    if (end - start > best.length) best = numerals.slice(start, end);
    start = end;
  }
  return best;
}

const lacks = (n: number, prime: number): Doubt =>
  wrong(`The list of primes up to ${n} lacks ${prime}, which is prime.`);

function intrudes(n: number, value: number): Doubt {
  const factor = primesTo(Math.min(value, 1000)).find((prime) => value % prime === 0);
  const reason = value > n
    ? `is more than ${n}`
    : value < 2
    ? "is not prime: the first prime is 2"
    : factor === value
    ? "is there more than once"
    : `is not prime: it is ${factor} * ${value / factor!}`;
  return wrong(`The list of primes up to ${n} has ${value}, which ${reason}.`, value);
}

/** Judges both ends of a list whose odd primes, at `first` and after, are all in order. */
function readEnds(text: string, n: number, numerals: Numeral[], first: number): Doubt | undefined {
  const last = first + primesTo(n).length - 2;
  const [beforeTwo, two, three, five] = [-2, -1, 0, 1].map((offset) => numerals[first + offset]);
  const usual = joint(text, three, five);
  // The 2 of a heading, "between 2 and n:", is not in the list.
  if (two?.value !== 2 || joint(text, two, three) !== usual) {
    const isRemark = two?.value === 2 && usual !== "" && joint(text, two, three).includes(usual);
    return isRemark ? unsure("Is 2 listed as a prime?") : lacks(n, 2);
  }
  const isItem = (numeral: Numeral | undefined, neighbour: Numeral): boolean => {
    if (!numeral || joint(text, numeral, neighbour) !== usual) return false;
    if (between(text, numeral, neighbour).includes("\n")) {
      const [words, usualWords] = [numeral, five].map(({ start }) =>
        wordsIn(lineAt(text, start)).filter(hasLetter).join()
      );
      return words === usualWords;
    }
    // Without a new line, "10 is not a square" follows the last prime as an item would.
    return numeral.value !== n ||
      !/^[^\n]*\p{L}/u.test(text.slice(numeral.end)) && numeral.start > five.start;
  };
  if (beforeTwo?.value < 2 && isItem(beforeTwo, two)) return intrudes(n, beforeTwo.value);
  const next = numerals[last + 1];
  if (next?.value > numerals[last].value && isItem(next, numerals[last])) {
    // A number alone on its line may be an echo.
    if (next.value !== n || !between(text, next, numerals[last]).includes("\n")) {
      return intrudes(n, next.value);
    }
  }
}

/** A line after a right list that is on one line, and in the same words, must list the same. */
function readSecondList(text: string, n: number, list: Numeral[]): Doubt | undefined {
  const [line, last] = [list[0], list.at(-1)!].map(({ start }) => lineAt(text, start));
  if (line !== last || !hasLetter(line)) return undefined;
  const twin = text.slice(list[0].end).split("\n").slice(1).find((other) =>
    wordingOf(other) === wordingOf(line) && numbersOf(other).length > 2 &&
    numbersOf(other).sort().join() !== numbersOf(line).sort().join()
  );
  if (twin === undefined) return undefined;
  return wrong(`The program lists the primes up to ${n}, but then also says "${twin.trim()}".`);
}

/** Learns to take out of an output the lines of numbers that are no part of its list of primes. */
const listFinder = (outputs: Map<number, string>): (text: string) => string =>
  traceRemover([...outputs].map(([n, text]) => ({ text, wanted: primesTo(n), allowed: [n] })));

/** Learns from a program's outputs to judge its primes, among whatever else it traces or says. */
export function primesReader(outputs: Map<number, string>): typeof readPrimes {
  const listIn = listFinder(outputs);
  return (n, output) => readPrimes(n, output) && readPrimes(n, listIn(output));
}

/** Judges the primes printed for an `n` of 10 or more that is not itself prime. */
export function readPrimes(n: number, output: string): Doubt | undefined {
  const primes = primesTo(n);
  const text = plainNumbers(output, [...primes, n]);
  const listed = withoutIndexes(numeralsIn(text));
  for (const numerals of [listed, listed.toReversed()]) {
    const first = numerals.findIndex((_, at) =>
      primes.every((prime, index) => index === 0 || numerals[at + index - 1]?.value === prime)
    );
    if (first < 0) continue;
    const list = numerals.slice(first, first + primes.length - 1);
    return readEnds(text, n, numerals, first) ?? readSecondList(text, n, list);
  }
  const printed = new Set(listed.map(({ value }) => value));
  const absent = primes.find((prime) => !printed.has(prime));
  if (absent !== undefined) return lacks(n, absent);
  const [up, down] = [listed, listed.toReversed()].map(longestRise);
  const rise = (down.length > up.length ? down : up)
    .filter(({ value }) => value > 2 && value <= primes.at(-1)!);
  const joints = new Set(rise.slice(1).map((numeral, at) => joint(text, rise[at], numeral)));
  const intruder = rise.find(({ value }, at) => !isPrime(value) || value === rise[at - 1]?.value);
  if (intruder && joints.size === 1) return intrudes(n, intruder.value);
  return unsure(`Does it give exactly the primes from 2 to ${n} as the primes?`);
}

/** Values of n for `readIncluded`: each prime, then a number like it that is not prime. */
export const PRIMES_AND_NEIGHBOURS = [11, 12, 97, 98, 2, 3, 5];

/** Judges whether a prime n is in its own list, from what was printed for each of those values. */
export function readIncluded(n: number, outputs: Map<number, string>): Doubt | undefined {
  const listIn = listFinder(new Map([...outputs].filter(([value]) => !isPrime(value))));
  const text = (value: number): string => listIn(outputs.get(value) ?? "");
  const numbers = (value: number): number[] => numbersOf(plainNumbers(text(value)));
  const doubt = wrong(
    `The list of primes up to ${n} lacks ${n} itself, which is prime. The primes between 2 and n ` +
      "include both ends: check the < or <= of your loop.",
  );
  if (n === 2) {
    if (!numbers(2).includes(2)) return doubt;
    if (!outputs.has(3) || !outputs.has(5)) return undefined;
    // A heading may hold a 2 as well, but each further prime adds as many numbers as the last.
    const [two, three, five] = [2, 3, 5].map((value) => numbers(value).length);
    const isSameSentence = wordsIn(text(2)).every((word) => wordsIn(text(3)).includes(word));
    // For 2, the echoes of n and the 2s of any other list add up.
    const isShort = countOf(numbers(2), 2) < countOf(numbers(5), 2) + countOf(numbers(5), 5) - 1;
    return isSameSentence && isShort && three - two > five - three ? doubt : undefined;
  }
  // A prime is named once more than its neighbour, however often the program echoes n.
  if (n < 10 || !isPrime(n) || !outputs.has(n + 1) && numbers(n).includes(n)) return undefined;
  if (countOf(numbers(n), n) > countOf(numbers(n + 1), n + 1)) return undefined;
  // Where the next list lacks it too, the end of the loop is not the cause.
  return outputs.has(n + 1) && !numbers(n + 1).includes(n) ? lacks(n, n) : doubt;
}
