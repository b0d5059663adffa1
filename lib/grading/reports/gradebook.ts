/** Fills in the teacher's own sheet, and leaves every other cell as it was. */

import { createHash } from "node:crypto";
import type { Identity } from "../intake/class.ts";
import { roundPoints } from "../core/report.ts";
import type { Gradebook } from "./gradebook_layout.ts";
import { isLocked, statusOf } from "./gradebook_moodle.ts";
import { type Match, matchRows } from "./gradebook_rows.ts";
import { parseNumber, type Row, setCell, sheetBytes, tidy } from "./sheet.ts";
import type { StudentRow } from "./summary.ts";

/** A student's result, with who they really are. */
export interface Graded {
  identity: Identity;
  row: StudentRow;
}

/**
 * What each cell that was filled in held before and after, by a digest of its student, and whether
 * it has ever been among those to upload.
 */
export type Changes = Record<string, [before: string, after: string, offered?: boolean]>;

export interface Placed extends Match {
  student: Graded;
  /** The rows that the teacher's system may not yet have as they are now. */
  changed: Row[];
}

export interface Filled {
  bytes: Uint8Array;
  changes: Changes;
  placed: Placed[];
  /** How many students got a grade. */
  count: number;
  /** How many had a different grade before. */
  replaced: number;
  /** Rows of the sheet with no submission. */
  absent: number;
  warnings: string[];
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

const WARNINGS = {
  unmatched: "The gradebook has no row, or several, for these submissions",
  strangers: "These submissions have an id that the gradebook gives to another name, so they " +
    "were not filled in",
  rivals: "These submissions match the same row of the gradebook, so it was left as it was",
  excused: "These students are excused in the gradebook, and stay so",
  locked: "Moodle has locked these students' grades, so they were left as they were",
  blank: "These submissions have no score yet, so their cells were left as they were",
  drafts: "These submissions are drafts in Moodle, never submitted, and were graded all the same",
};

/** `earlier` is what the last run changed. */
export function fillGradebook(book: Gradebook, graded: Graded[], earlier: Changes = {}): Filled {
  const { sheet, column, moodle } = book;
  const matches = matchRows(book, graded.map(({ identity }) => identity));
  const claims = Map.groupBy(matches.flatMap(({ rows }) => rows), (row) => row);
  const listed: [keyof typeof WARNINGS, string][] = [];
  const changes: Changes = {};
  const done = { count: 0, replaced: 0, unscaled: false };

  /** Gives whether the row is to be uploaded. */
  function fill(row: Row, share: number, maxScore: number): boolean {
    const [key, maximum, was] = [keyOf(book, row), book.maximum(row), row.cells[column] ?? ""];
    const grade = roundPoints(share * (maximum ?? maxScore));
    const differs = parseNumber(was) !== grade;
    done.count++;
    if (maximum === undefined) done.unscaled = true;
    if (differs && !Number.isNaN(parseNumber(was))) done.replaced++;
    // A grade that goes back to the export's must undo the one that may have been uploaded since.
    const offered = differs || (earlier[key]?.[0] === was && earlier[key][2] !== false);
    changes[key] = [was, grade.toFixed(2).replace(".", book.decimalMark), offered];
    setCell(sheet, row, column, changes[key][1]);
    return offered;
  }

  const placed = matches.map(({ rows, stranger }, index): Placed => {
    const student = graded[index];
    const { id, score, maxScore, pending } = student.row;
    const isAnonymous = id !== student.identity.id;
    const named = (row: Row): string =>
      isAnonymous || !book.nameOf(row) ? id : `${id} (${book.nameOf(row)})`;
    if (stranger) listed.push(["strangers", named(stranger)]);
    else if (rows.length === 0) listed.push(["unmatched", id]);
    else if (rows.some((row) => claims.get(row)!.length > 1)) {
      listed.push(["rivals", id]);
      rows = [];
    }
    const changed = rows.filter((row) => {
      const who = rows.length > 1 ? named(row) : id;
      if (/^ex(?:cused|empt)?$/i.test(tidy(row.cells[column]))) listed.push(["excused", who]);
      else if (moodle && isLocked(moodle, row)) listed.push(["locked", who]);
      else if (score === null || pending >= maxScore) listed.push(["blank", id]);
      else {
        if (moodle && statusOf(moodle, row).isDraft) listed.push(["drafts", id]);
        return fill(row, score / maxScore, maxScore);
      }
    });
    return { student, rows, stranger, changed };
  });
  const warnings = Object.entries(WARNINGS).flatMap(([kind, warning]) => {
    const ids = new Set(listed.filter(([other]) => other === kind).map(([, id]) => id));
    return ids.size > 0 ? [`${warning}: ${[...ids].join(", ")}.`] : [];
  });
  if (done.unscaled) warnings.push("The gradebook gives no maximum, so its grades are not scaled.");
  const absent = book.students.length - claims.size;
  const { count, replaced } = done;
  return { bytes: sheetBytes(sheet), changes, placed, count, replaced, absent, warnings };
}
