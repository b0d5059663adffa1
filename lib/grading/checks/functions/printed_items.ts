/** Compares the numbers, and the words made from the input, that two functions printed. */

import { compare, type Sides } from "./agreement.ts";
import type { Case } from "./expected.ts";
import type { Marks } from "./printed.ts";
import { compareRows } from "./printed_rows.ts";
import { isNumber, type Item, type Printout } from "./printout.ts";

/** Picks out of a student's printout what stands for the solution's items. */
type Reading = (printout: Printout) => (Item | undefined)[];

export type Agrees = (given: Item | undefined, wanted: Item, index: number) => boolean;

/** How many other facts may stand before or after a list. */
const MOST_ASIDES = 3;

const placesOf = (text: string): number => /\.(\d+)$/.exec(text)?.[1].length ?? 0;

/** A decimal may be rounded to any number of places from one up. */
function agreement(cases: Case[], sides: Sides): Agrees {
  return (given, { text }, index) => {
    if (!given || !isNumber(given.text) || !isNumber(text)) return given?.text === text;
    const [theirs, ours] = [Number(given.text), Number(text)];
    const places = [placesOf(given.text), placesOf(text)];
    // Java and TypeScript round a half differently.
    const slack = (places[0] === places[1] ? 1.001 : 0.501) *
      10 ** -Math.max(1, Math.min(...places));
    if (places[1] > 0 && sides.expected.within === undefined && Math.abs(theirs - ours) <= slack) {
      return true;
    }
    return ["same", "beyond"].includes(compare(theirs, ours, cases[index], sides));
  };
}

const itemsOf = ({ runs }: Printout): Item[] => runs.flat();

/** The whole printout, and each way to leave out a few runs at its ends. */
function stretches(): Reading[] {
  const counts = [...Array(MOST_ASIDES + 1).keys()];
  return counts.flatMap((before) =>
    counts.map((after): Reading => ({ runs }) =>
      runs.slice(before, Math.max(0, runs.length - after)).flat()
    )
  );
}

/** The first or the last item of each row, as in "2 divides 12" or "a[0] = 7". */
const columns = (): Reading[] =>
  [0, -1].map((at) => ({ lines }) =>
    lines.filter(({ length }) => length > 1 && length === lines.at(-1)!.length)
      .map((line) => line.at(at))
  );

/** For a solution with a fixed number of answers: where each of them is most often found. */
function places(wanted: Item[][], given: Printout[], agrees: Agrees): Reading[] {
  const width = Math.max(...wanted.map(({ length }) => length));
  if (wanted.some(({ length }) => length !== width && length > 0)) return [];
  const theirs = given.map(itemsOf);
  const reach = Math.min(width + 2 * MOST_ASIDES, Math.max(...theirs.map(({ length }) => length)));
  const spots = [...Array(reach).keys()].flatMap((at) => [at, -1 - at]);
  const chosen = [...Array(width).keys()].map((answer) => {
    const hits = spots.map((spot) =>
      wanted.filter((items, i) => items[0] && agrees(theirs[i].at(spot), items[answer], i)).length
    );
    return spots[hits.indexOf(Math.max(...hits))];
  });
  return [(printout) => printout.runs[0] ? chosen.map((spot) => itemsOf(printout).at(spot)) : []];
}

/** Whether two answers have each other's wording, as when the least is called the greatest. */
function areSwapped(given: (Item | undefined)[], wanted: Item[]): boolean {
  if (wanted.length > 2 * MOST_ASIDES) return false;
  const own = wanted.map(({ lead }, at) =>
    lead.filter((word) =>
      word.length > 2 && word !== "and" && word !== "the" &&
      wanted.every((other, index) => index === at || !other.lead.includes(word))
    )
  );
  const isCalled = (at: number, answer: number): boolean =>
    own[answer].some((word) => given[at]?.lead.includes(word));
  const passesFor = (a: number, b: number): boolean => isCalled(a, b) && !isCalled(a, a);
  return wanted.some((first, a) =>
    wanted.some((second, b) => first.text !== second.text && passesFor(a, b) && passesFor(b, a))
  );
}

const rowsOf = (items: (Item | undefined)[]): string =>
  [...Map.groupBy(items, (item) => item?.line).values()].map(({ length }) => length).join();

/** The same place in the student's printout must be right in every call. */
export function compareItems(
  ours: Printout[],
  theirs: Printout[],
  cases: Case[],
  sides: Sides,
): Marks {
  const wanted = ours.map(itemsOf);
  if (wanted.every(({ length }) => length === 0)) return [];
  const agrees = agreement(cases, sides);
  const byRows = compareRows(ours, theirs, agrees);
  if (byRows) return byRows;
  const rightUnder = (reading: Reading): boolean[] =>
    wanted.map((items, index) => {
      const given = reading(theirs[index]);
      const matches = (some: Item[]): boolean =>
        given.length === some.length && some.every((item, at) => agrees(given[at], item, index));
      // Of several counts that each have their wording, one of 0 may be left out.
      const mayOmit = ours[index].runs.length === items.length && items.length > 1 &&
        theirs[index].words.length > 0;
      return matches(items) || mayOmit && matches(items.filter(({ text }) => Number(text) !== 0));
    });
  const score = (right: boolean[]): number => right.filter((is, i) => is && wanted[i][0]).length;
  const [{ reading, right }] = [...stretches(), ...places(wanted, theirs, agrees), ...columns()]
    .map((reading) => ({ reading, right: rightUnder(reading) }))
    .sort((a, b) => score(b.right) - score(a.right));
  const isUnderstood = score(right) * 2 >= wanted.filter(({ length }) => length > 0).length;
  const share = (test: (index: number) => boolean): number =>
    [...wanted.keys()].filter(test).length / wanted.length;
  const isLaidOutAlike = share((i) => itemsOf(theirs[i]).length === wanted[i].length) > 0.8 ||
    share((i) => ours[i].runs.length <= 1 && theirs[i].runs.length <= 1) > 0.9;
  const isTable = ours.every(({ words }) => words.length === 0) &&
    wanted.some((items) => /,/.test(rowsOf(items)) && /[2-9]/.test(rowsOf(items)));
  return wanted.map((items, index) => {
    const given = reading(theirs[index]);
    if (right[index]) {
      if (given.length === items.length && areSwapped(given, items)) return "wrong";
      return isTable && rowsOf(given) !== rowsOf(items) ? "unclear" : undefined;
    }
    const joined = (all: (Item | undefined)[]): string => all.map((item) => item?.text).join("");
    // One side may say in words what the other says with a 0, or with nothing.
    const isInWords = (all: (Item | undefined)[], other: Printout, others: unknown[]): boolean =>
      others.length === 0 && other.words.length > 0 &&
      all.every((item) => Number(item?.text) === 0);
    if (isInWords(items, theirs[index], given) || isInWords(given, ours[index], items)) {
      return isUnderstood ? undefined : "unclear";
    }
    return (isUnderstood || isLaidOutAlike) && joined(given) !== joined(items)
      ? "wrong"
      : "unclear";
  });
}
