/** Reads how many digits Number says that n has. */

import { numDigits } from "cs1-labs";
import {
  counted,
  linesOf,
  markersOf,
  numbersOf,
  plainNumbers,
  skeleton,
  unsure,
  withNumerals,
  wordsIn,
  wrong,
} from "cs1-labs/unstable-authoring";
import { type Doubts, type Outputs, slotsOf } from "./number_facts.ts";

const DIGITS = /digi|cifr|chiffre|ziffer|stelle|stellig|algarism|figures?\b/;

/** "3 digits", "Digits: 3", and not "the last digit's position is 3". */
const COUNT = /\d[ -]digit|digits(?: count)?(?: (?:in|of) \d+)?(?: is| are)?\W*\d/;

const truthOf = (n: number): string => `${n} has ${counted(numDigits(n), "digit")}`;

/** A line that has one number besides n. */
interface Statement {
  n: number;
  line: string;
  form: string;
  count: number;
}

function statementsIn(n: number, text: string): Statement[] {
  return linesOf(text).slice(-50).flatMap((line) => {
    const [count, ...more] = numbersOf(line).filter((value) => value !== n);
    const isOne = count !== undefined && more.length === 0 && /\p{L}/u.test(line);
    return isOne ? [{ n, line: line.trim(), form: skeleton(line), count }] : [];
  });
}

const isRight = ({ n, count }: Statement): boolean => count === numDigits(n);

/** Finds a right count that is followed by a wrong one. */
function findContradiction(texts: Outputs): Doubts | undefined {
  const runs = [...texts].map(([n, text]) => statementsIn(n, text));
  const inForm = (form: string): Statement[][] =>
    runs.map((run) => run.filter((statement) => statement.form === form));
  const forms = [...new Set(runs.flat().map(({ form }) => form))];
  const answers = forms.filter((form) => inForm(form).every((run) => run.some(isRight)));
  // A trace that counts the digits down is followed by the answer itself.
  const plain = answers.find((form) => inForm(form).flat().every(isRight));
  const form = plain ?? answers.at(-1);
  /** Whether the lines of this form give a number that depends on the length of n alone. */
  const followsLength = (other: string): boolean => {
    const all = inForm(other).flat();
    return inForm(other).every((run) => run.length === 1) &&
      new Set(all.map(({ n, count }) => count - numDigits(n))).size === 1;
  };
  for (const run of runs) {
    const first = run.findIndex((statement) => statement.form === form && isRight(statement));
    const later = run.slice(first + 1).find((statement) =>
      first >= 0 && !isRight(statement) &&
      (statement.form === form || COUNT.test(statement.line) && followsLength(statement.form))
    );
    if (!later) continue;
    const story = `The program says "${run[first].line}" and then "${later.line}", but ` +
      `${truthOf(later.n)}.`;
    return new Map([[later.n, wrong(story)]]);
  }
}

/** The count is in the one slot that follows the length of n, whatever the words around it. */
export function readDigitCounts(outputs: Outputs): Doubts {
  const texts = [...outputs].map(([n, text]) =>
    [n, withNumerals(plainNumbers(text, [n]))] as const
  );
  const contradiction = findContradiction(new Map(texts));
  if (contradiction) return contradiction;
  const slots = texts.map(([n, text]) => slotsOf(n, text));
  const holdsCount = (key: string): boolean =>
    texts.every(([n], index) => slots[index].get(key)?.every((value) => value === numDigits(n)));
  if ([...slots[0].keys()].some(holdsCount)) return new Map();

  const wordsFor = (length: number, isThat: boolean): string[][] =>
    texts.filter(([n]) => numDigits(n) === length === isThat)
      .map(([, text]) => [...new Set(wordsIn(text))]);
  return new Map(texts.map(([n, text]) => {
    const length = numDigits(n);
    const stated = text.split("\n").filter((line) => DIGITS.test(line)).flatMap(numbersOf)
      .filter((value) => value !== n);
    const mayBeInWords = markersOf(wordsFor(length, true), wordsFor(length, false)).length > 0;
    if (mayBeInWords || (stated.length > 0 ? stated : numbersOf(text)).includes(length)) {
      return [n, unsure(`Does the program say that ${truthOf(n)}?`)];
    }
    return [
      n,
      wrong(
        stated.length === 1
          ? `The program gives ${stated[0]} as the number of digits, but ${truthOf(n)}.`
          : `The program does not say that ${truthOf(n)}.`,
      ),
    ];
  }));
}
