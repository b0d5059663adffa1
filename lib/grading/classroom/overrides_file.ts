/** `overrides.csv`, as `labs review`, a spreadsheet or Notepad left it. */

import { UsageError } from "../core/errors.ts";
import { decodeText } from "../intake/text.ts";
import {
  bodyOf,
  csvBytes,
  csvLine,
  inert,
  parseSheet,
  readSheetBytes,
  type Row,
  setCell,
  type Sheet,
  sheetBytes,
  squash,
  tidy,
  withoutGuards,
} from "../reports/sheet.ts";
import type { OutFiles } from "./out_files.ts";

export const OVERRIDES = "overrides.csv";
const COLUMNS = ["submission", "check", "score", "comment", "fingerprint"] as const;
const HEADER = `${COLUMNS.join(",")}\n`;

export type Cells = Record<typeof COLUMNS[number], string>;

/** A row as it is written, not yet checked against the class. */
export interface OverrideRow extends Cells {
  number: number;
  /** Why its cells cannot be trusted to be in their columns. */
  problem?: string;
}

const headingsOf = ({ cells }: Row): string[] =>
  cells.map((cell) => squash(cell).replace(/s$/, ""));

export function openSheet(store: OutFiles): Sheet {
  const stored = store.has(OVERRIDES) ? readSheetBytes(store.path(OVERRIDES)) : new Uint8Array();
  const bytes = decodeText(stored).trim() === "" ? csvBytes(HEADER) : stored;
  const sheet = parseSheet(bytes, store.path(OVERRIDES), {
    isHeader: (row) => COLUMNS.slice(0, 3).every((name) => headingsOf(row).includes(name)),
    header: "heading row: submission,check,score,comment",
  });
  const headings = headingsOf(sheet.header);
  const twice = COLUMNS.find((name) => headings.indexOf(name) !== headings.lastIndexOf(name));
  if (twice) throw new UsageError(`Cannot use ${sheet.label}. It has two columns called ${twice}.`);
  return sheet;
}

function readRow(sheet: Sheet, headings: string[], { number, cells }: Row): OverrideRow {
  const [submission, check, score, comment, fingerprint] = COLUMNS.map((name) =>
    withoutGuards(tidy(cells[headings.indexOf(name)]))
  );
  const row = { number, submission, check, score, comment, fingerprint };
  const isFingerprint = (cell: string): boolean => /^[0-9a-f]{8,64}$/i.test(tidy(cell));
  const beyond = cells.slice(headings.findLastIndex(Boolean) + 1).some((cell) => tidy(cell) !== "");
  const spills = beyond || (fingerprint !== "" && !isFingerprint(fingerprint));
  const at = headings.indexOf("comment");
  const mayBeSplit = sheet.separator === "," && (spills || fingerprint === "");
  if (mayBeSplit && /^\d{1,2}$/.test(comment) && /^\d+$/.test(score)) {
    const quoted = `"${score},${comment}"`;
    return { ...row, problem: `its score may be ${quoted}: write ${score}.${comment} if it is` };
  }
  if (!spills) return row;
  if (at < 0 || headings.slice(at + 1).some((name) => name !== "" && name !== "fingerprint")) {
    return { ...row, problem: "it has more cells than there are headings" };
  }
  // A comment typed with the separator in it, and no quotation marks round it.
  const rest = cells.slice(at, cells.findLastIndex((cell) => tidy(cell) !== "") + 1);
  const last = isFingerprint(rest.at(-1) ?? "") ? tidy(rest.pop()) : "";
  return { ...row, comment: tidy(rest.join(sheet.separator)), fingerprint: last };
}

/** Every row that holds anything. Throws if the file as a whole cannot be read. */
export function readOverrideRows(store: OutFiles, sheet = openSheet(store)): OverrideRow[] {
  const headings = headingsOf(sheet.header);
  return sheet.rows.slice(0, sheet.header.number - 1)
    .filter(({ cells }) => cells.some((cell) => /\w\/\w/.test(cell)) && cells.length > 2)
    .map((row): OverrideRow => ({
      ...readRow(sheet, headings, row),
      problem: "it is above the headings",
    }))
    .concat(bodyOf(sheet).map((row) => readRow(sheet, headings, row)))
    .map((row) => ({ ...row, comment: row.comment.replace(/\r\n?/g, "\n") }));
}

/** Gives the teacher a file to fill in, and never touches one that is there. */
export function createOverrides(store: OutFiles): void {
  if (!store.has(OVERRIDES)) store.edit(OVERRIDES, HEADER);
}

interface Edit {
  /** Null only removes. */
  cells: Cells | null;
  /** The numbers of the rows that go. The new row takes the place of the last. */
  replacing: number[];
}

/** Adds, rewrites and removes rows in the file's own style, all at once. Gives the new ones. */
export function writeOverrideRows(
  store: OutFiles,
  edits: Edit[],
  sheet = openSheet(store),
): OverrideRow[] {
  const { rows, header, separator, lineEnd } = sheet;
  for (const name of COLUMNS.filter((name) => !headingsOf(header).includes(name))) {
    const width = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
    setCell(sheet, header, width, name);
  }
  const last = rows.at(-1)!;
  if (!/[\r\n]$/.test(last.raw)) last.raw += lineEnd;
  const headings = headingsOf(header);
  const written: OverrideRow[] = [];
  for (const { cells, replacing } of edits) {
    for (const number of replacing) rows[number - 1].raw = "";
    if (!cells) continue;
    const score = separator === ";" ? cells.score.replace(".", ",") : cells.score;
    const values: Record<string, string> = { ...cells, score };
    const number = replacing.at(-1) ?? rows.length + 1;
    const line = headings.map((name, column) =>
      Object.hasOwn(values, name) ? inert(values[name]) : rows[number - 1]?.cells[column] ?? ""
    );
    rows[number - 1] = { number, cells: line, raw: csvLine(line, separator) + lineEnd };
    written.push(readRow(sheet, headings, rows[number - 1]));
    sheet.bom ||= sheet.encoding === "utf-8" && /\P{ASCII}/u.test(line.join());
  }
  store.edit(OVERRIDES, sheetBytes(sheet));
  return written;
}
