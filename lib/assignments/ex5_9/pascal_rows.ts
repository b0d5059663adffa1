/** Reads Pascal's triangle. Its numbers and its layout are judged apart. */

import { pascalRows } from "cs1-labs";
import { counted, type Doubt, numbersOf, unsure, wrong } from "cs1-labs/unstable-authoring";

/** Each row starts this far left of the one above, and entries are twice as far apart. */
const STEP = 3;

const ENTRY = /-?\d+(?:[.,]\d+)*(?:e[+-]?\d+)?n?|NaN|-?Infinity|undefined/gi;

/** "Row 3:" or "3 |" before a row. */
const LABEL = /^ *[\p{L}\d][^:|]*[:|](?=.*\d)/u;

const blank = (text: string): string => " ".repeat(text.length);

function expandTabs(line: string): string {
  return line.split("\t").reduce((done, next) => done.padEnd((done.length | 7) + 1) + next);
}

const isRow = (line: string): boolean =>
  /\d/.test(line) && /^[\s,;|│║[\]]*$/.test(line.replace(ENTRY, ""));

/** The blocks of lines that hold only numbers. A line with no word or number does not end one. */
function blocksOf(lines: string[]): string[][] {
  const blocks: string[][] = [[]];
  for (const line of lines) {
    if (isRow(line)) blocks.at(-1)!.push(line);
    else if (/[\p{L}\d]/u.test(line)) blocks.push([]);
  }
  return blocks;
}

/** The rows printed for `n`, each in the columns where it appears. */
export function rowsIn(n: number, text: string): string[] {
  const lines = text.split("\n").map(expandTabs);
  const longest = (blocks: string[][]): string[] =>
    blocks.reduce((a, b) => b.length > a.length ? b : a);
  const bare = longest(blocksOf(lines));
  const labelled = longest(blocksOf(lines.map((line) => line.replace(LABEL, blank))));
  const startsAtTop = (rows: string[]): boolean => numbersOf(rows[0] ?? "").join() === "1";
  const isBetter = bare.length !== n && startsAtTop(labelled) && labelled.length > bare.length ||
    !startsAtTop(bare) && startsAtTop(labelled);
  let rows = isBetter ? labelled : bare;
  // An echo of n may stand above the triangle, and both of the handout's methods may be shown.
  if (rows[0]?.trim() === String(n) && startsAtTop(rows.slice(1))) rows = rows.slice(1);
  const isTwice = rows.length === 2 * n && rows.slice(n).every((row, index) => row === rows[index]);
  return isTwice ? rows.slice(0, n) : rows;
}

/** Entries that run together still have the right digits: that is a fault of layout. */
const digitsOf = (row: string): string =>
  row.replace(/\.0+(?!\d)/g, "").replace(/[\s,.;|│║[\]]/g, "");

/** Judges the numbers printed for `n` rows, wherever they stand. A second triangle must agree. */
export function readEntries(n: number, text: string): Doubt | undefined {
  const others = blocksOf(text.split("\n")).filter((rows) =>
    n > 2 && rows.length === n && rows.slice(0, 2).map(digitsOf).join() === "1,11"
  );
  return [rowsIn(n, text), ...others].map((rows) => readRows(n, rows, text)).find(Boolean);
}

function readRows(n: number, rows: string[], text: string): Doubt | undefined {
  const expected = pascalRows(n);
  const odd = expected.findIndex((row, index) => digitsOf(rows[index] ?? "") !== row.join(""));
  if (odd < 0 && rows.length === n) return undefined;
  // Each row may be on a line with something else, such as its number or its sum.
  let found = 0;
  for (const line of text.split("\n")) {
    if (` ${numbersOf(line).join(" ")} `.includes(` ${expected[found]?.join(" ")} `)) found++;
  }
  const isBesideWords = rows.length < n && found === n && (n > 2 || /\p{L}/u.test(text));
  const isBroken = rows.length < n && n > 2 && text.trim().split("\n").length >= n &&
    ` ${numbersOf(text).join(" ")} `.includes(` ${expected.flat().join(" ")} `);
  const isAmongNumbers = odd >= 0 && found === n && rows.length >= 2 * n;
  if (isBesideWords || isAmongNumbers || isBroken) {
    return unsure(`The numbers are right. Are they set out as the ${n} rows of Pascal's triangle?`);
  }
  if (odd < 0 || odd >= rows.length) {
    return wrong(
      `Asked for ${counted(n, "row")}, the program printed ${counted(rows.length, "row")}.`,
    );
  }
  const hint = odd > 12
    ? "A factorial past 12! is too large for an int, and one past 18! may be rounded in a double."
    : "A row begins and ends with 1, and each other entry is the sum of the two above it.";
  return wrong(
    `Row ${odd + 1} of ${n} is "${rows[odd].trim().replace(/\s+/g, " ")}", expected ` +
      `"${expected[odd].join(" ")}". ${hint}`,
  );
}

/** For each entry of a row, the column of its last character, counted from 1. */
const endsOf = (row: string): number[] =>
  Array.from(row.matchAll(ENTRY), ({ 0: entry, index }) => index + entry.length);

/** Whether enough of a triangle was printed to judge its layout, even if its numbers are wrong. */
export function hasLayout(n: number, text: string): boolean {
  const rows = rowsIn(n, text);
  if (rows.length < 2) return false;
  return !readEntries(n, text) ||
    rows.every((row, index) => endsOf(row).length === index + 1 && !/[^\s]{6}/.test(row));
}

/** Judges where the entries stand, measured from the first entry of the last row. */
export function readAlignment(n: number, text: string): Doubt | undefined {
  const rows = rowsIn(n, text);
  const ends = rows.map(endsOf);
  const crowded = ends.findIndex((columns, row) => columns.length !== row + 1);
  const rule = `Right-align each entry after the first in ${2 * STEP} columns.`;
  if (crowded >= 0) return wrong(`The numbers of row ${crowded + 1} of ${n} run together. ${rule}`);
  for (const [row, columns] of ends.entries()) {
    const entry = columns.findIndex((column, index) => column !== columns[0] + 2 * STEP * index);
    if (entry > 0) {
      return wrong(
        `In row ${row + 1} of ${n}, entry ${entry + 1} ends ` +
          `${counted(columns[entry] - columns[entry - 1], "column")} after the one before it, ` +
          `expected ${2 * STEP}. ${rule}`,
      );
    }
    if (row > 0 && ends[row - 1][0] - columns[0] !== STEP) {
      return wrong(
        `Row ${row} of ${n} starts in column ${ends[row - 1][0]} and row ${row + 1} in column ` +
          `${columns[0]}. Each row should start ${STEP} columns further right than the one below.`,
      );
    }
  }
}

/** Judges where the last row starts. */
export function readMargin(n: number, text: string): Doubt | undefined {
  const column = rowsIn(n, text).at(-1)!.search(/\d/) + 1;
  if (column === 1) return undefined;
  return wrong(
    `The last of ${n} rows starts in column ${column}, expected column 1. Print nothing before ` +
      "its first 1, and do not pad the first entry of a row.",
  );
}
