/** Tells a program's answer from the lines of numbers around it: a trace, a count, another answer. */

import { byFrequency, hasLetter, numbersOf } from "./text.ts";
import { without } from "./tokens.ts";

/** What a program printed for one input. */
export interface Sample {
  text: string;
  /** The numbers of the right answer. */
  wanted: number[];
  /** Others that may stand beside them, such as the input. */
  allowed: number[];
}

/** A number, or a list of them. */
const NUMBERS = /-?\d+(?:[ ,.-]{1,3}\d+)*/;

/** No trace has longer lines, or more kinds of them. */
const [LONGEST_LINE, MOST_SHAPES] = [200, 16];

/**
 * Patterns for the lines that differ from this one only in their numbers. A trace may be printed
 * while a line of the answer is unfinished, so one that begins with a word matches anywhere.
 */
function shapesOf(line: string): string[] {
  const shape = (text: string): string =>
    text.trim().split(NUMBERS).map(RegExp.escape).join(NUMBERS.source) + " *(?:\\n|$)";
  const tail = line.replace(/^[\s\d,]*/, "");
  const isOwnLine = !hasLetter(line) || tail !== line.trimStart();
  return [
    ...isOwnLine ? [`^[ \\t]*${shape(line)}`] : [],
    ...hasLetter(tail) && /\d/.test(tail) ? [`(?<!\\p{L})${shape(tail)}`] : [],
  ];
}

/**
 * Learns which kinds of line hold numbers that are no part of the answer, while the answer is as
 * complete without them. Gives a function that takes those lines out of a text. A line that
 * `looksLikeAnswer` is never one of them, nor is a bare list of numbers.
 */
export function traceRemover(
  samples: Sample[],
  looksLikeAnswer?: RegExp,
): (text: string) => string {
  let texts = samples.map(({ text }) => text);
  const lines = texts.flatMap((text) => text.split("\n").slice(0, 400))
    .filter((line) => line.length <= LONGEST_LINE && /\d/.test(line))
    .filter((line) => /[^\s\d,.|-]/.test(line) && !looksLikeAnswer?.test(line));
  const traces: RegExp[] = [];
  for (const shape of byFrequency(lines.flatMap(shapesOf)).slice(0, MOST_SHAPES)) {
    const pattern = new RegExp(shape, "gmu");
    const strays = samples.some(({ wanted, allowed }, index) =>
      without(numbersOf(texts[index].match(pattern)?.join(" ") ?? ""), wanted)
        .some((value) => !allowed.includes(value))
    );
    const rest = texts.map((text) => text.replace(pattern, ""));
    const isSpare = samples.every(({ wanted }, index) => {
      const [before, after] = [texts, rest].map((all) => without(wanted, numbersOf(all[index])));
      return after.length === before.length && after.length < wanted.length;
    });
    // What always follows a number on its line, as in "2 occurs 3 times", belongs to that number.
    const standsAlone = texts.some((text) =>
      text.matchAll(pattern).some(({ index }) =>
        !/\d *$/.test(text.slice(Math.max(0, index - 4), index))
      )
    );
    if (!strays || !isSpare || !standsAlone) continue;
    texts = rest;
    traces.push(pattern);
  }
  return (text) => traces.reduce((rest, pattern) => rest.replace(pattern, ""), text);
}
