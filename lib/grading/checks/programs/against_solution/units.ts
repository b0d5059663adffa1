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

/** The words of a program's questions, and of all that it prints. */
export interface Wording {
  asked: string[];
  said: string[];
}

const OF_A_SHAPE = /^(?:area|perimeter|circumference|volume|hypotenuse|diagonal)$/;

/** A unit that the student asks for, and in which the solution's answers would not hold. */
export function otherUnit(student: Wording, { asked: own, said }: Wording): string | undefined {
  const { asked } = student;
  for (const units of MEASURES) {
    const named = (words: string[]): RegExp[] =>
      units.filter((unit) => words.some((word) => unit.test(word)));
    // A shape is measured alike in any one unit of length.
    const isFree = units === MEASURES[0] && said.some((word) => OF_A_SHAPE.test(word)) &&
      named([...own, ...said]).length === 0 && named(student.said).length === 1;
    if (isFree) continue;
    // Cents are printed by many a program that asks for dollars.
    const implied = [units[0], ...units[0].test("dollars") ? [] : named(said)];
    const usual = named(own).length > 0 ? named(own) : implied;
    const other = named(asked).find((unit) => !usual.includes(unit));
    if (other) return asked.find((word) => other.test(word));
  }
}
