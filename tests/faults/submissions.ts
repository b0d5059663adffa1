/** The correct sample submissions, each with one fault put in. */

import type { Language } from "../../lib/grading/runners/runner.ts";
import { sample } from "../support/class.ts";
import { type Fault, type FaultName, FAULTS } from "./faults.ts";

/** When the fault strikes: at once, after the first answer, or only after bad input. */
export const MOMENTS = ["start", "answer", "bad-input"] as const;
export type Moment = typeof MOMENTS[number];

interface Site {
  assignment: string;
  file: string;
  /** The fault goes at the end of the first line that matches. */
  lines: Record<Moment, RegExp>;
}

const MAIN = /(?:function|void) main\(/;
const PICKS = {
  start: MAIN,
  answer: /= prompt\("Player 1|\[prompt\("Player 1|names\[i\] = /,
  "bad-input": /while \(.*pick > left/,
};

/** The exercises with the most checks and runs. */
export const SITES = {
  number: {
    assignment: "lab07",
    file: "Number",
    lines: { start: MAIN, answer: /(?:let|int) n = /, "bad-input": /while \(.*n < 2/ },
  },
  nim: { assignment: "lab07", file: "Nim", lines: PICKS },
  nim2: { assignment: "lab07", file: "Nim2", lines: PICKS },
  "coin-strip": {
    assignment: "coinstrip",
    file: "CoinStrip",
    lines: { start: MAIN, answer: / move = /, "bad-input": /if \(!(?:this\.)?isValidMove/ },
  },
  "pile-nim": {
    assignment: "ex5-9",
    file: "PileNim",
    lines: { start: MAIN, answer: /(?:const|int) pile = .*- 1;/, "bad-input": /not allowed/ },
  },
  /** A function takes no answer, so its fault waits for a date after January. */
  "day-number": {
    assignment: "ex5-9",
    file: "Methods",
    lines: { start: / dayNumber\(/, answer: /earlier < month/, "bad-input": /not a valid date/ },
  },
} satisfies Record<string, Site>;

export type ExerciseId = keyof typeof SITES;

export interface Case {
  language: Language;
  exercise: ExerciseId;
  moment: Moment;
  fault: FaultName;
}

export const nameOf = ({ language, exercise, moment, fault }: Case): string =>
  `${language} ${exercise} ${moment} ${fault}`;

function withMistake(source: string, language: Language, statements: string): string {
  if (language === "typescript") {
    return `${source}\nfunction mistake(): void {\n  ${statements}\n}\n`;
  }
  const body = `try { ${statements} } catch (Exception e) { throw new RuntimeException(e); }`;
  return source.replace(
    /\}\s*$/,
    () => `\n    static void mistake() {\n        ${body}\n    }\n}\n`,
  );
}

/** The files of the sample, with a call of the fault in the exercise's code. */
export function faultySubmission(
  { language, exercise, moment, fault }: Case,
): Record<string, string> {
  const { assignment, file, lines } = SITES[exercise];
  const files = sample(assignment, language);
  const path = `${file}.${language === "java" ? "java" : "ts"}`;
  const source = files[path].split("\n");
  const index = source.findIndex((line) => lines[moment].test(line));
  if (index < 0) throw new Error(`No line of ${path} matches ${lines[moment]}.`);
  source[index] += " mistake();";
  const statements = (FAULTS[fault] as Fault)[language]!;
  return { ...files, [path]: withMistake(source.join("\n"), language, statements) };
}
