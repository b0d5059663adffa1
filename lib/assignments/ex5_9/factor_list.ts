/** Reads the prime factors of a number: as a list, a product, powers, or a line for each. */

import { primeFactors } from "cs1-labs";
import {
  commonTo,
  countOf,
  type Doubt,
  fold,
  hasLetter,
  linesOf,
  numbersOf,
  plainNumbers,
  traceRemover,
  unsure,
  withNumerals,
  without,
  wordingOf,
  wordsIn,
  wrong,
} from "cs1-labs/unstable-authoring";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Numbers with nothing between them but what joins a list or a product. */
const CHAIN = /\d+(?:(?:[ \t,;x×*·⋅•&()]|\b(?:and|times|y|et|und|e)\b)+\d+)*/g;
const JOINERS = new Set(["x", "×", "and", "times", "y", "et", "und", "e", "^"]);

const CALLS_IT_PRIME =
  /\b(?:is|it's|es|est|ist|e) (?:(?:a|an|already|itself|un|eine|um|numero|nombre) )*pr[ie]m|itself|\bprime(?: number)?\s*[!)]/;

const DENIES_FACTORS =
  /\b(?:no (?:prime )?factors(?! (?:but|other|except|besides|apart))|not (?:a )?prime|none)\b/;

/** "(3 in all)" after a list, which would otherwise seem to continue it. */
const REMARK = /\([^()\n]*\)/g;

/** A number with words after it, which may be a count that follows a list: ", 3 factors". */
const counting = (count: number): RegExp =>
  new RegExp(`(?<!\\d)${count} +\\p{L}{2}[^\\d\\n]*$`, "gmu");

const POWER = /(?<!\d)(\d+) ?(?:\^|\*\*|to the power(?: of)?) ?[({]?(\d\d?)(?!\d)[)}]?/g;

/** The folded text with `2^3` and `2³` written out as `2 x 2 x 2`. */
function withoutPowers(text: string): string {
  const lower = (raised: string): string =>
    `^${[...raised].map((digit) => SUPERSCRIPTS.indexOf(digit)).join("")}`;
  return fold(text.replace(/[⁰¹²³⁴-⁹]+/g, lower))
    .replace(POWER, (_, base, power) => Array(Number(power)).fill(base).join(" x "));
}

/** The lists that run along a line. An n that leads one is an echo. */
function rowsIn(text: string, n: number): number[][] {
  return (text.match(CHAIN) ?? []).map(numbersOf).map((row) => row[0] === n ? row.slice(1) : row);
}

/** The lists that run down lines that are worded alike. */
function columnsIn(text: string, n: number): number[][] {
  const columns = new Map<string, number[]>();
  for (const line of text.split("\n")) {
    const [numbers, wording] = [numbersOf(line), wordingOf(line).slice(0, 200)];
    for (const [index, value] of numbers.entries()) {
      const key = `${index} of ${numbers.length} in ${wording}`;
      if (!columns.has(key)) columns.set(key, []);
      if (value !== n) columns.get(key)!.push(value);
    }
  }
  return [...columns.values()];
}

const holds = (numbers: number[], wanted: number[]): boolean =>
  without(wanted, numbers).length === 0;

/** What n shrinks to as its factors are divided out, short of the last factor. */
function quotientsOf(n: number): number[] {
  return primeFactors(n).slice(0, -2).map((factor) => n /= factor);
}

/** The words of a line, without those that come and go with the length of a list. */
const phraseOf = (line: string): string =>
  wordsIn(line).filter((word) => !JOINERS.has(word)).join();

/** A number that is no factor, in a line that follows the right list and is worded like it. */
function contradictionIn(text: string, n: number): Doubt | undefined {
  const factors = primeFactors(n);
  const lines = linesOf(text).filter(hasLetter);
  const right = lines.findIndex((line) =>
    rowsIn(line, n).some((row) => row.length === factors.length && holds(row, factors))
  );
  const twin = lines.find((line, index) =>
    right >= 0 && index > right && phraseOf(line) === phraseOf(lines[right]) &&
    numbersOf(line).length > 0 &&
    numbersOf(line).sort().join() !== numbersOf(lines[right]).sort().join()
  );
  if (twin === undefined || !hasLetter(phraseOf(twin))) return undefined;
  return wrong(`${truthOf(n)}. The program said so, but then also "${twin.trim()}".`);
}

const truthOf = (n: number): string =>
  `The prime factors of ${n} are ${primeFactors(n).join(", ")}`;

/** Learns from a program's answers for unrelated numbers what it prints whatever the number is. */
export class FactorReader {
  readonly #banner: number[];
  readonly #echoes: number;
  readonly #words: Set<string>;
  readonly #phrases: Set<string>;
  readonly #callsAllPrime: boolean;
  readonly #withoutTrace: (text: string) => string;

  /** Takes the answers for products of two and of three primes, with no factor used twice. */
  constructor(answers: Map<number, string>) {
    const samples = [...answers].map(([n, text]) => ({
      text: withoutPowers(plainNumbers(text, [n])),
      wanted: primeFactors(n),
      allowed: [n],
    }));
    this.#withoutTrace = traceRemover(samples);
    const texts = samples.map(({ text }) => this.#withoutTrace(text));
    this.#phrases = new Set(texts.flatMap(linesOf).map(phraseOf));
    const numbers = texts.map((text) => numbersOf(withNumerals(text)));
    this.#banner = commonTo(numbers);
    const echoes = [...answers.keys()].map((n, index) => countOf(numbers[index], n));
    // A program that repeats n beside each factor does so once less for a prime.
    this.#echoes = Math.min(...echoes) - (Math.max(...echoes) - Math.min(...echoes));
    this.#words = new Set(texts.flatMap(wordsIn).filter((word) => !JOINERS.has(word)));
    this.#callsAllPrime = texts.some((text) => CALLS_IT_PRIME.test(fold(text)));
  }

  /** Judges the answer for an `n` of 2 or more. */
  read(n: number, output: string): Doubt | undefined {
    const factors = primeFactors(n);
    const text = withoutPowers(plainNumbers(output, [n, ...factors, ...quotientsOf(n)]));
    const answer = this.#withoutTrace(text);
    if (factors.length === 1) return this.#readPrime(n, answer);
    const doubt = this.#readComposite(n, answer);
    // What was taken for a trace may be a part of the answer after all.
    if (doubt && !this.#readComposite(n, text)) {
      return unsure(`${truthOf(n)}. Does the program say so?`);
    }
    return doubt ?? contradictionIn(text, n);
  }

  #newWords(text: string): string[] {
    return wordsIn(text).filter((word) => !this.#words.has(word) && !JOINERS.has(word));
  }

  #readComposite(n: number, text: string): Doubt | undefined {
    const factors = primeFactors(n);
    const [rows, columns, bareRows] = [
      rowsIn(text, n),
      columnsIn(text, n),
      rowsIn(text.replace(REMARK, ".").replace(counting(factors.length), "."), n),
    ]
      .map((lists) => lists.filter((list) => holds(list, factors)));
    const isExact = (list: number[]): boolean => list.length === factors.length;
    if ([...rows, ...columns, ...bareRows].some(isExact)) return undefined;

    // Otherwise each prime may come once, with the number of times that it divides n.
    const numbers = without(numbersOf(withNumerals(text)), this.#banner);
    const primes = [...new Set(factors)];
    const counted = [...primes, ...primes.map((p) => countOf(factors, p)).filter((k) => k > 1)];
    const stated = [factors, counted].find((notation) => holds(numbers, notation));
    if (!stated) {
      const [missing] = without(factors, numbers);
      if (!numbers.includes(missing)) {
        return wrong(`${truthOf(n)}, but ${missing} was not printed.`);
      }
      if (this.#newWords(text).length > 0) return unsure(`${truthOf(n)}. Does the program say so?`);
      return wrong(
        `${truthOf(n)}, but ${missing} was not printed ${countOf(factors, missing)} times. A ` +
          "factor is listed as often as it divides the number.",
      );
    }
    const rest = without(numbers, stated).filter((value) => value !== n);
    const showsWorking =
      holds([...rest, ...this.#banner], [...quotientsOf(n), factors.at(-1)!, 1]) ||
      factors.length > 2 && holds(rest, quotientsOf(n));
    // A row of pairs gives each factor an index, or each prime a count.
    const isPairs = (row: number[]): boolean =>
      [0, 1].some((offset) => {
        const half = row.filter((_, index) => index % 2 === offset).join();
        return row.length % 2 === 0 && (half === factors.join() || half === primes.join()) &&
          row.every((value, index) => index % 2 === offset || value <= factors.length);
      });
    const tooLong = showsWorking ? [] : [...columns, ...rows.filter((row) => !isPairs(row))];
    if (tooLong.length > 0) {
      const [stray] = without(tooLong[0], factors);
      const remark = factors.includes(stray) ? "too often" : "as well";
      return wrong(`${truthOf(n)}, but ${stray} was listed ${remark}.`, stray);
    }
    const isExplained = (value: number): boolean =>
      value <= factors.length ||
      (showsWorking || factors.length === 2) && [...quotientsOf(n), ...factors].includes(value);
    return rest.every(isExplained) ? undefined : unsure(`${truthOf(n)}. Does the program say so?`);
  }

  /** A prime is its own factor, which has to be told from an echo of the input. */
  #readPrime(n: number, text: string): Doubt | undefined {
    const truth = `${n} is prime, so its only prime factor is ${n}`;
    const numbers = numbersOf(withNumerals(text));
    const isListed = countOf(numbers, n) > this.#echoes;
    const [stray, another] = without(numbers, this.#banner).filter((value) =>
      value > 2 && value !== n
    );
    const isBeside = rowsIn(text, 0).some((row) => row.includes(n) && row.includes(stray));
    if (isListed && !isBeside && !another || !this.#callsAllPrime && CALLS_IT_PRIME.test(text)) {
      return undefined;
    }
    // Other words than for a product may say that n is prime.
    const isSpecial = linesOf(text).some((line) =>
      hasLetter(line) && !this.#phrases.has(phraseOf(line))
    );
    if (isListed ? !isBeside : isSpecial && !DENIES_FACTORS.test(text)) {
      return unsure(`${truth}. Does the program say so?`);
    }
    return stray
      ? wrong(`${truth}, but ${stray} was printed.`, stray)
      : wrong(`${truth}, but that factor was not printed.`);
  }
}
