/** Fills in the teacher's own sheet, and leaves every other cell as it was. */

import { createHash } from "node:crypto";
import type { Identity } from "../intake/class.ts";
import { roundPoints } from "../core/report.ts";
import { accountOf, type Gradebook } from "./gradebook_layout.ts";
import { parseNumber, type Row, setCell, sheetBytes, squash, tidy } from "./sheet.ts";
import type { StudentRow } from "./summary.ts";

/** A student's result, with who they really are. */
export interface Graded {
  identity: Identity;
  row: StudentRow;
}

/** What each cell that was filled in held before and after, by a digest of its student. */
export type Changes = Record<string, [before: string, after: string]>;

export interface Filled {
  bytes: Uint8Array;
  changes: Changes;
  /** How many students got a grade. */
  count: number;
  /** How many had a different grade before. */
  replaced: number;
  /** Rows of the sheet with no submission. */
  absent: number;
  warnings: string[];
}

/** The ways that a folder or a download may spell a cell: "Lovelace, Ada", an address, an id. */
function spellings(cell: string): string[] {
  const parts = cell.includes(",") ? cell.split(",") : cell.split(/\s+(?=\S+$)/);
  return [cell, parts.toReversed().join(""), cell.split("@")[0]].map(squash).filter(Boolean);
}

/** Finds a student's rows: by the system's own id where there is one, else by any name. */
function rowFinder(book: Gradebook): (identity: Identity) => Row[] {
  const byAccount = Map.groupBy(book.students, (row) => accountOf(book, row));
  const byName = new Map<string, Set<Row>>();
  for (const row of book.students) {
    for (const key of book.nameColumns.flatMap((column) => spellings(tidy(row.cells[column])))) {
      byName.set(key, (byName.get(key) ?? new Set()).add(row));
    }
  }
  return ({ name, lms, account }) => {
    const isOwn = lms === book.lms;
    const rows = byAccount.get(isOwn ? account! : name);
    if (rows) return rows;
    // A namesake under another id is another person.
    const named = [...byName.get(squash(name)) ?? []];
    return named.length === 1 && !(isOwn && accountOf(book, named[0])) ? named : [];
  };
}

function keyOf({ idColumn, nameColumns }: Gradebook, { cells }: Row): string {
  const names = [idColumn, ...nameColumns].map((column) => tidy(cells[column]));
  return createHash("sha256").update(names.join("\n")).digest("hex").slice(0, 16);
}

/** Takes our grades out of a sheet again. A cell that the teacher has since changed stays. */
export function undoChanges(book: Gradebook, changes: Changes): void {
  for (const row of book.students) {
    const [before, after] = changes[keyOf(book, row)] ?? [];
    if (after !== undefined && parseNumber(row.cells[book.column]) === parseNumber(after)) {
      setCell(book.sheet, row, book.column, before);
    }
  }
}

/** Canvas runs a name together in its download. Its gradebook spells it: "Núñez, José". */
export function withFullNames(book: Gradebook, identities: Identity[]): Identity[] {
  const column = book.sheet.header.cells.findIndex((cell) => squash(cell) === "student");
  if (book.lms !== "canvas" || column < 0) return identities;
  const names = new Map(
    book.students.map((row) => [accountOf(book, row), tidy(row.cells[column])]),
  );
  return identities.map((one) =>
    one.lms === "canvas" ? { ...one, name: names.get(one.account!) || one.name } : one
  );
}

const list = (graded: Graded[]): string => graded.map(({ row }) => row.id).join(", ");

export function fillGradebook(book: Gradebook, graded: Graded[]): Filled {
  const { sheet, column } = book;
  const find = rowFinder(book);
  const matches = new Map(graded.map((student) => [student, find(student.identity)]));
  const claims = Map.groupBy(graded, (student) => matches.get(student)![0]);
  const groups: Record<string, Graded[]> = { unmatched: [], rivals: [], excused: [], blank: [] };
  const changes: Changes = {};
  const done = { count: 0, replaced: 0, unscaled: false };
  for (const [student, rows] of matches) {
    const { score, maxScore, pending } = student.row;
    if (rows.length === 0) groups.unmatched.push(student);
    else if (claims.get(rows[0])!.length > 1) groups.rivals.push(student);
    else if (rows.some(({ cells }) => /^ex(?:cused)?$/i.test(tidy(cells[column])))) {
      groups.excused.push(student);
    } else if (score === null || pending >= maxScore) groups.blank.push(student);
    else {
      done.count++;
      for (const row of rows) {
        const maximum = book.maximum(row);
        const grade = roundPoints(score / maxScore * (maximum ?? maxScore));
        const before = parseNumber(row.cells[column]);
        if (maximum === undefined) done.unscaled = true;
        if (!Number.isNaN(before) && before !== grade) done.replaced++;
        const cell = grade.toFixed(2).replace(".", book.decimalMark);
        changes[keyOf(book, row)] = [row.cells[column] ?? "", cell];
        setCell(sheet, row, column, cell);
      }
    }
  }
  const warnings = Object.entries({
    unmatched: "The gradebook has no row, or several, for these submissions",
    rivals: "These submissions match the same row of the gradebook, so it was left as it was",
    excused: "These students are excused in the gradebook, and stay so",
    blank: "These submissions have no score yet, so their cells were left as they were",
  }).filter(([kind]) => groups[kind].length > 0)
    .map(([kind, warning]) => `${warning}: ${list(groups[kind])}.`);
  if (done.unscaled) warnings.push("The gradebook gives no maximum, so its grades are not scaled.");
  const absent = book.students.length - new Set([...matches.values()].flat()).size;
  const { count, replaced } = done;
  return { bytes: sheetBytes(sheet), changes, count, replaced, absent, warnings };
}
