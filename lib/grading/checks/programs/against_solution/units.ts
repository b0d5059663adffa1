/** The units that a question names. They only ever send a program to review. */

import { wordsOf } from "../../../reading/text.ts";

/** Each measure's units, and each unit's names. With none named, the first is taken for granted. */
const MEASURES = [
  [
    "m meters? metres?",
    "cms? centimet\\w+",
    "inch inches",
    "ft feet foot",
    "kms? kilomet\\w+",
    "miles?",
  ],
  ["kgs? kilos? kilogra\\w+", "lbs? pounds?", "grams?", "stones?", "ounces? oz"],
  ["dollars? euros?", "cents? pence pennies"],
  ["celsius celcius centigrade", "fah?renh\\w+", "kelvin"],
  ["years? annual\\w*", "months? monthly", "weeks?", "days?", "hours?", "minutes?", "seconds"],
  ["percent\\w*", "decimal fraction"],
  ["degrees?", "radians?"],
  ["radius", "diameter"],
].map((units) => units.map((names) => new RegExp(`^(?:${names.replaceAll(" ", "|")})$`)));

export const namesAUnit = (question: string): boolean =>
  /[%$]/.test(question) ||
  wordsOf(question).some((word) => MEASURES.flat().some((unit) => unit.test(word)));

/** A unit among the words `asked`, where the solution asks with the words `own` and prints `said`. */
export function otherUnit(asked: string[], own: string[], said: string[]): string | undefined {
  for (const units of MEASURES) {
    const named = (words: string[]): RegExp[] =>
      units.filter((unit) => words.some((word) => unit.test(word)));
    // Cents are printed by many a program that asks for dollars.
    const implied = [units[0], ...units[0].test("dollars") ? [] : named(said)];
    const usual = named(own).length > 0 ? named(own) : implied;
    const other = named(asked).find((unit) => !usual.includes(unit));
    if (other) return asked.find((word) => other.test(word));
  }
}
