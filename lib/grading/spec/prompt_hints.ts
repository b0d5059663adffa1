/** What a program's question suggests about the value that it asks for. All of it is a guess. */

import { choicesAsked } from "../reading/answers/choices.ts";
import { termsOf } from "../reading/answers/terms.ts";
import { questionOf } from "../reading/text.ts";

export interface Range {
  min: number;
  max: number;
  /** If the value can have a fraction. */
  places: number;
}

/** The first that matches is taken. */
const USUAL_RANGES: [RegExp, number, number, number][] = [
  [/\byear\b(?!s)/, 1600, 2400, 0],
  [/\bmonth\b/, 1, 12, 0],
  [/\bage\b|how old/, 0, 100, 0],
  [/score|mark|grade/, 0, 100, 0],
  [/rate|percent/, 1, 25, 1],
  [/height.*\b(?:m|met(?:er|re)s?)\b/, 1.4, 2.1, 2],
  [/height.*\b(?:cm|centi)/, 140, 210, 0],
  [/weight|mass/, 40, 150, 1],
  [/celsius|fahrenheit|temperature|degrees/, -40, 120, 1],
  [/cents/, 1, 199, 0],
  [/price|amount|bill|cost|dollars|paid|money|wage|\p{Sc}/u, 0.01, 99.99, 2],
  [/seconds/, 0, 10000, 0],
  [/radius|width|length|height|distance|miles|kilomet/, 1, 100, 1],
];

const STATED = /(-?\d+(?:\.\d+)?) ?(?:-|\.\.|to|and|through) ?(-?\d+(?:\.\d+)?)/;

/** The range that the question states, or else the usual one for what it names. */
export function rangeAsked(output: string): Range | undefined {
  const question = questionOf(output).toLowerCase();
  const [, min, max, places] = USUAL_RANGES.find(([words]) => words.test(question)) ?? [];
  const stated = STATED.exec(question)?.slice(1).map(Number);
  if (stated && stated[0] < stated[1]) {
    return {
      min: stated[0],
      max: stated[1],
      places: stated.every(Number.isInteger) ? places ?? 0 : 2,
    };
  }
  return min === undefined ? undefined : { min, max: max!, places: places! };
}

/** The numbers and quoted words of a question, one of which may end a list. */
export function endsAsked(output: string): string[] {
  return Array.from(
    output.matchAll(
      /(?<![\d.])-?\d+|['"](\w+)['"]|\b(\w+) (?:to|when) (?:stop|quit|end|fini|done)/g,
    ),
    (match) => match[1] ?? match[2] ?? match[0],
  ).reverse();
}

const IDLE = /^(?:whole|integer|positive|decimal|next|another|between|choose|pick|now|want|like)$/;

/** A name for the value, in camel case: "Enter the first side (cm):" gives `firstSide`. */
export function nameAsked(output: string, otherwise: string): string {
  const question = questionOf(output).replace(/[([].*|\b(?:in|between|from|or|to|for)\b.*/i, "");
  const choices = choicesAsked(output).map((choice) => choice.toLowerCase());
  const words = termsOf(question).words.map((word) => word.toLowerCase())
    .filter((word) => /^[a-z]+$/.test(word) && !choices.includes(word) && !IDLE.test(word)).slice(
      0,
      2,
    );
  return words.map((word, at) => at === 0 ? word : word[0].toUpperCase() + word.slice(1)).join(
    "",
  ) ||
    otherwise;
}
