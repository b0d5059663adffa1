/** Compares printouts that have a row for each of several facts, as a times table does. */

import type { Marks } from "./printed.ts";
import type { Agrees } from "./printed_items.ts";
import type { Item, Printout } from "./printout.ts";

/** A row may give its numbers in any order. Null unless both have rows of the same kind. */
export function compareRows(ours: Printout[], theirs: Printout[], agrees: Agrees): Marks | null {
  const longest = ours.reduce((a, b) => b.lines.length > a.lines.length ? b : a);
  const width = longest.lines.at(-2)?.length ?? 0;
  const rowsIn = ({ lines }: Printout): Item[][] =>
    lines.filter(({ length }) => length === width)
      .map((row) => row.toSorted((a, b) => Number(a.text) - Number(b.text)));
  const isRowwise = width > 1 && longest.runs.length > 3 && rowsIn(longest).length > 3 &&
    ours.every((printout) => printout.lines.slice(1).every(({ length }) => length === width));
  if (!isRowwise) return null;
  const [wanted, given] = [ours.map(rowsIn), theirs.map(rowsIn)];
  const isSame = (row: Item[], other: Item[] | undefined, index: number): boolean =>
    row.every((item, at) => agrees(other?.[at], item, index));
  const filled = [...wanted.keys()].filter((index) => wanted[index].length > 0);
  const alike = filled.filter((i) =>
    wanted[i].some((row) => given[i].some((other) => isSame(row, other, i)))
  );
  if (alike.length * 2 < filled.length) return null;
  // A heading may hold as many numbers as a row does, but has wording of its own.
  const wordingOf = (row?: Item[]): string => `${row?.flatMap(({ lead }) => lead).sort()}`;
  return wanted.map((rows, index) => {
    const [first, ...rest] = given[index];
    const hasHeading = rest.length === rows.length && wordingOf(first) !== wordingOf(rest.at(-1));
    const own = hasHeading ? rest : given[index];
    const isRight = own.length === rows.length &&
      rows.every((row, at) => isSame(row, own[at], index));
    return isRight ? undefined : "wrong";
  });
}
