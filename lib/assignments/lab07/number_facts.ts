/** Reads what Number says of n: whether it is a square. */

import { isSquare } from "cs1-labs";
import {
  type Doubt,
  fold,
  hasLetter,
  isAffirmation,
  isNegation,
  markersOf,
  numbersOf,
  unsure,
  wordsIn,
  wrong,
} from "cs1-labs/unstable-authoring";

/** What the program printed, for each n that it was given. */
export type Outputs = Map<number, string>;

/** The doubt about each n that has one. */
export type Doubts = Map<number, Doubt>;

const SQUARE = /squ?[ae]|sqr|cuadrad|carre|quadra[td]/;

const linesWith = (topic: RegExp, text: string): string[] =>
  fold(text).split("\n").filter((line) => topic.test(line));

/** Whether a whole line speaks of squares. */
export const hasSquareLine = (text: string): boolean =>
  linesWith(SQUARE, text.slice(0, text.lastIndexOf("\n") + 1)).length > 0;

const truthOf = (n: number): string =>
  isSquare(n) ? `${n} is a square (${Math.sqrt(n)} * ${Math.sqrt(n)})` : `${n} is not a square`;

/** Whether it is said by a number, as in "square: 1" or "the square root is 3.16". */
function mayBeInNumbers(outputs: Outputs, square: number, other: number): boolean {
  const [a, b] = [square, other].map((n) =>
    linesWith(SQUARE, outputs.get(n)!)
      .flatMap((line) => numbersOf(/(?:squ|sqr)[^\n]*?(?:$|[,;]|\.\s)/.exec(line)?.[0] ?? ""))
      .filter((value) => value !== n).join()
  );
  return a !== b;
}

/** Whether some number is the same for all squares and another for all others, or is n's root. */
function isFlagged(outputs: Outputs): boolean {
  const slots = [...outputs].map(([n, text]) => ({ n, text, at: slotsOf(n, text) }));
  const hasRoot = ({ n, text }: (typeof slots)[0]): boolean =>
    isSquare(n) || text.includes(`${Math.floor(Math.sqrt(n))}.`) && /\d\.\d/.test(text);
  return slots.every(hasRoot) || [...slots[0].at.keys()].some((key) => {
    const [yes, no] = [true, false].map((side) =>
      new Set(slots.filter(({ n }) => isSquare(n) === side).map(({ at }) => at.get(key)?.join()))
    );
    return yes.isDisjointFrom(no) && (yes.size === 1 || no.size === 1);
  });
}

/** The marks that may stand for an answer, as in "[*]" or "-". */
const marksIn = (text: string): string[] => text.match(/[^\s\d,\p{L}]/gu) ?? [];

/** Finds an n of which one sentence is said both with and without its "not". */
function findContradiction(outputs: Outputs): Doubts | undefined {
  for (const [n, text] of outputs) {
    const said = linesWith(SQUARE, text).filter((line) => !/[?:]\s*$/.test(line)).map((line) => ({
      line: line.trim(),
      isRight: wordsIn(line).some(isNegation) !== isSquare(n),
      sentence: `${numbersOf(line)} ` +
        wordsIn(line).filter((word) => !isNegation(word) && !isAffirmation(word)),
    }));
    const last = said.at(-1);
    const twin = said.find(({ isRight, sentence }) =>
      isRight !== last!.isRight && sentence === last!.sentence
    );
    if (!last || !twin) continue;
    const story = `The program says both "${twin.line}" and "${last.line}", but ${truthOf(n)}.`;
    if (!last.isRight) return new Map([[n, wrong(`${story} Is an else missing?`)]]);
    // What comes before a right answer may be a heading, or a trace of the search.
    if (numbersOf(last.line).includes(n)) return new Map([[n, unsure(`${story} Is that clear?`)]]);
  }
}

/** No word marks all the squares or all the others, so some square reads like some other number. */
function findMixUp(outputs: Outputs, squares: number[], others: number[]): Doubts {
  const words = (n: number): string[] => wordsIn(outputs.get(n)!);
  const negations = (n: number): number => words(n).filter(isNegation).length;
  // A line about another number may have the words that the line about n lacks.
  const gist = (n: number): string => {
    const lines = outputs.get(n)!.split("\n").filter(hasLetter)
      .map((line) => `${numbersOf(line).includes(n)} ${[...new Set(wordsIn(line))].sort()}`);
    return [...new Set(lines)].sort().join();
  };
  const [yes, no] = [squares, others].map((group) => group.map((n) => marksIn(outputs.get(n)!)));
  const isOtherwise = isFlagged(outputs) ||
    markersOf(yes, no).length + markersOf(no, yes).length > 0;
  const fewest = Math.min(...[...outputs.keys()].map(negations));
  const pairs = squares.flatMap((square) => others.map((other) => [square, other]))
    .sort((a, b) => Math.max(...a) - Math.max(...b));
  for (const [square, other] of isOtherwise ? [] : pairs) {
    if (gist(square) !== gist(other) || mayBeInNumbers(outputs, square, other)) continue;
    const denies = negations(square) > fewest ||
      others.every((n) => negations(n) === fewest) &&
        linesWith(SQUARE, outputs.get(square)!).flatMap(wordsIn).some(isNegation);
    const [n, twin] = denies ? [square, other] : [other, square];
    const message = `The program says the same of ${n} as of ${twin}, but ${truthOf(n)} and ` +
      `${truthOf(twin)}. It should print whether n is a square.`;
    return new Map([[n, wrong(message)]]);
  }
  return new Map([[squares[0], unsure("Does the program say rightly whether n is a square?")]]);
}

/**
 * The words that set the squares apart from the other numbers carry the answer, whatever they
 * are. Their meaning is needed only to tell which way round it goes.
 */
export function readSquares(outputs: Outputs): Doubts {
  const contradiction = findContradiction(outputs);
  if (contradiction) return contradiction;
  const values = [...outputs.keys()];
  const [squares, others] = [values.filter(isSquare), values.filter((n) => !isSquare(n))];
  const [yes, no] = [squares, others].map((group) => group.map((n) => wordsIn(outputs.get(n)!)));
  const [ofSquares, ofOthers] = [markersOf(yes, no), markersOf(no, yes)];
  if (ofSquares.length + ofOthers.length === 0) return findMixUp(outputs, squares, others);
  const leaning = (words: string[]): number =>
    Number(words.some((word) => word === "y" || isAffirmation(word))) -
    Number(words.some((word) => word === "n" || isNegation(word)));
  const [square, other] = [squares[0], others[0]];
  if (leaning(ofSquares) > leaning(ofOthers)) return new Map();
  // A word is a "no" only in a language that we know.
  if (leaning(ofSquares) < leaning(ofOthers) && SQUARE.test(fold(outputs.get(square)!))) {
    const message = `The program has it the wrong way round: ${truthOf(square)}, and ` +
      `${truthOf(other)}. Check the condition of your if.`;
    return new Map([[square, wrong(message)]]);
  }
  for (
    const [n, markers, rival] of [[other, ofOthers, square], [square, ofSquares, other]] as const
  ) {
    const mentions = (value: number): boolean => SQUARE.test(fold(outputs.get(value)!));
    if (markers.length > 0 || mentions(n) || !mentions(rival)) continue;
    const message = `The program does not say that ${truthOf(n)}. It should say so either way.`;
    return new Map([[n, wrong(message)]]);
  }
  const question = `The program tells squares from other numbers. Does it say that ${
    truthOf(square)
  }?`;
  return new Map([[square, unsure(question)]]);
}

/** The numbers other than n, filed under each way to point at one: by its place, or by a word. */
export function slotsOf(n: number, text: string): Map<string, number[]> {
  const items = text.match(/\d+|\p{L}+/gu) ?? [];
  const total = numbersOf(text).length;
  const slots = new Map<string, number[]>();
  let [place, before] = [0, ""];
  for (const [index, item] of items.entries()) {
    if (!/^\d/.test(item)) {
      before = item.slice(0, 4);
      continue;
    }
    const after = /^\D{1,4}/.exec(items[index + 1] ?? "")?.[0];
    place++;
    if (Number(item) === n) continue;
    const keys = [`first ${place}`, `last ${total - place}`, `after ${before}`, `before ${after}`];
    for (const key of keys) slots.set(key, [...slots.get(key)?.slice(0, 2) ?? [], Number(item)]);
  }
  return slots;
}
