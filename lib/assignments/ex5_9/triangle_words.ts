/** Reads which classes a program puts a triangle in. */

import { classifyTriangle, type TriangleKind } from "cs1-labs";
import {
  commonTo,
  countOf,
  type Doubt,
  fold,
  isNegation,
  linesOf,
  markersOf,
  remembering,
  unsure,
  without,
  wordingOf,
  wordsIn,
  wrong,
} from "cs1-labs/unstable-authoring";
import { type Aspect, claimsIn, type Class, CLASSES, DENIAL, REFUSAL } from "./triangle_claims.ts";

export type Sides = [number, number, number];

function reasonFor(sides: Sides, aspect: Aspect): string {
  const [a, b, c] = sides.toSorted((x, y) => x - y);
  if (aspect === "sides") {
    return [
      "all three sides are",
      "exactly two sides are",
      "no two sides are",
    ][new Set(sides).size - 1] + " equal";
  }
  const relation = ["less than", "equal to", "more than"][Math.sign(c * c - a * a - b * b) + 1];
  return `the square of the longest side, ${c * c}, is ${relation} the sum of the other two ` +
    `squares, ${a * a + b * b}`;
}

function whyImpossible(sides: Sides): string {
  const [a, b, c] = sides.toSorted((x, y) => x - y);
  return a <= 0 ? "every side must be more than 0" : `${a} + ${b} is not more than ${c}`;
}

/** What tells two answers apart when their words do not: marks, and flags of 0 or 1. */
const marksOf = (text: string, sides: Sides): string =>
  text.replace(/-?[\d.]*\d/g, (n) => /^[01]$/.test(n) && !sides.includes(Number(n)) ? n : "#")
    .replace(/\s+/g, " ");

/** Learns a program's words from its answers for every class of triangle, and for none. */
export class TriangleReader {
  readonly #claimsIn = remembering(claimsIn);
  readonly #wordingOf = remembering(wordingOf);
  /** What every answer has, such as a question that names all the classes. */
  readonly #banner: Class[];
  readonly #samples: { kind: TriangleKind | null; sides: Sides; text: string; words: string[] }[];
  /** Lines that every real triangle gets, and that name classes which other lines decide between. */
  readonly #headings = new Set<string>();
  /** One word like a class's name may be chance, in a language that we do not know. */
  readonly #knowsWords: boolean;

  constructor(answers: [Sides, string][]) {
    this.#samples = answers.map(([sides, text]) => ({
      kind: classifyTriangle(...sides),
      sides,
      text,
      words: wordsIn(text),
    }));
    const real = this.#samples.filter(({ kind }) => kind).map(({ text }) => text);
    for (
      const line of commonTo([...real, real[0] ?? ""].map((text) => linesOf(text).map(wordingOf)))
    ) {
      this.#headings.add(line);
      const isSpare = Object.values(CLASSES).every((names) =>
        !claimsIn(line).some((name) => names.includes(name)) ||
        real.every((text) => this.#named(text).some((name) => names.includes(name)))
      );
      if (!isSpare || claimsIn(line).length === 0) this.#headings.delete(line);
    }
    const named = answers.map(([, text]) => this.#named(text));
    this.#banner = commonTo(named);
    this.#knowsWords = new Set(named.flat()).size > 1;
  }

  #named(text: string): Class[] {
    if (this.#headings.size === 0) return this.#claimsIn(text);
    const lines = linesOf(text).filter((line) => !this.#headings.has(this.#wordingOf(line)));
    return this.#claimsIn(lines.join("\n"));
  }

  #claims(text: string): Class[] {
    return this.#knowsWords ? [...new Set(without(this.#named(text), this.#banner))] : [];
  }

  /** Whether an answer names a class. */
  classifies(text: string): boolean {
    return this.#claims(text).length > 0;
  }

  #wordsOf(belongs: (kind: TriangleKind | null) => boolean): string[][] {
    return this.#samples.filter(({ kind }) => belongs(kind)).map(({ words }) => words);
  }

  /** Whether an answer names no class, and is worded like an answer for impossible sides. */
  refuses(text: string): boolean {
    if (this.#claims(text).length > 0) return false;
    const worded = this.#samples.filter((sample) =>
      this.#wordingOf(sample.text) === this.#wordingOf(text)
    );
    const refusals = worded.filter(({ kind }) => kind === null).length;
    return refusals > 0 && (refusals >= worded.length - refusals || wordsIn(text).some(isNegation));
  }

  /** Judges the class given to a real triangle. */
  readClass(sides: Sides, text: string, aspect: Aspect): Doubt | undefined {
    const name = classifyTriangle(...sides)![aspect];
    const given = this.#claims(text).filter((claim) => CLASSES[aspect].includes(claim));
    if (given.length === 1 && given[0] === name) return undefined;
    const truth = `${sides.join(" ")} is ${name}: ${reasonFor(sides, aspect)}.`;
    if (given.length > 0) return wrong(`${truth} The program said ${given.join(" and ")}.`);
    // The class may go by a name that we do not know.
    const wordsFor = (other: Class): string[] =>
      markersOf(
        this.#wordsOf((kind) => kind?.[aspect] === other),
        this.#wordsOf((kind) => kind !== null && kind[aspect] !== other),
      );
    const words = wordsIn(text);
    const alike = this.#wordsOf((kind) => kind?.[aspect] === name);
    const hasOwnWord = wordsFor(name).some((word) =>
      countOf(words, word) >= Math.min(...alike.map((sample) => countOf(sample, word)))
    );
    const rivals = this.#samples.filter(({ kind }) => kind !== null && kind[aspect] !== name);
    const hasOwnWording = !this.#samples.some((sample) => this.#claims(sample.text).length > 0) &&
      !rivals.some((sample) => marksOf(sample.text, sample.sides) === marksOf(text, sides));
    if (hasOwnWord || hasOwnWording) return unsure(`${truth} Does the program say so?`);
    return wrong(`${truth} The program did not say so. It should classify by ${aspect} too.`);
  }

  /** A real triangle that is classified must not get the line that refuses other sides as well. */
  readAfterthought(sides: Sides, text: string): Doubt | undefined {
    const line = linesOf(text).find((line) => DENIAL.test(fold(line)));
    const [refusal] = this.#wordsOf((kind) => kind === null);
    if (!line || !refusal || !classifyTriangle(...sides)) return undefined;
    // Were there more to a refusal than this answer has, the line would be no verdict.
    if (without(refusal, wordsIn(text)).length > 0) return undefined;
    return wrong(`${sides.join(" ")} is a triangle, but the program also said "${line.trim()}".`);
  }

  /** Judges whether sides were rightly taken to form a triangle, or not to. */
  readPossible(sides: Sides, text: string): Doubt | undefined {
    const spelt = sides.join(" ");
    if (classifyTriangle(...sides)) {
      if (!this.refuses(text)) return undefined;
      return wrong(
        `${spelt} is a triangle, since any two of its sides add up to more than the third. The ` +
          "program answered as it does for sides that form none.",
      );
    }
    const truth = `${spelt} is no triangle: ${whyImpossible(sides)}.`;
    const claims = this.#claims(text);
    if (claims.length > 0) return wrong(`${truth} The program called it ${claims.join(" and ")}.`);
    const real = this.#samples.filter(({ kind, text }) => kind && !this.refuses(text));
    const own = markersOf([wordsIn(text)], real.map(({ words }) => words));
    const realLines = [...new Set(real.flatMap(({ text }) => linesOf(text)).map(this.#wordingOf))];
    const hasOwnLine = linesOf(text).map(this.#wordingOf).some((line) =>
      /\p{L}/u.test(line) && !realLines.some((other) => other.startsWith(line))
    );
    if (own.length === 0 && !hasOwnLine) {
      // Then it says so of real triangles too, which is another fault.
      if (linesOf(text).some((line) => DENIAL.test(fold(line)))) return undefined;
      return wrong(`${truth} The program should print a message that says so.`);
    }
    const namesClasses = real.some((sample) => this.#claims(sample.text).length > 0);
    if (namesClasses || own.some((word) => isNegation(word) || REFUSAL.test(word))) {
      return undefined;
    }
    return unsure(`${truth} Does the program say so?`);
  }
}
