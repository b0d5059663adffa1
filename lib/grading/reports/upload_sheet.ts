/** `upload/grades.csv`: only what is to change, so that an upload undoes nothing else. */

import { join } from "node:path";
import type { Lms } from "../intake/lms_names.ts";
import type { Placed } from "./gradebook.ts";
import { accountOf, GRADE_COLUMN, type Gradebook } from "./gradebook_layout.ts";
import { csvBytes, csvLine, type Row, squash, tidy } from "./sheet.ts";
import type { StudentRow } from "./summary.ts";

const IDENTITY =
  /^(?:student|(?:last|first|user)name|(?:sis.*|integration|student|orgdefined)?id|rootaccount|section)$/;
const OUR_COMMENT = /(?:<br ?\/?>)?CS1 Labs: [^<]*/g;

const PLACES: Record<Lms, { grades: string; feedback?: string }> = {
  canvas: {
    grades: "in Canvas, at Grades > Import.",
    feedback: "at the assignment's Re-Upload Submissions. Each upload adds a comment.",
  },
  moodle: {
    grades: 'in Moodle, at "Upload grading worksheet". For a second upload, tick "Allow updating ' +
      'records that have been modified more recently", or grade with a fresh worksheet.',
    feedback: 'at "Upload multiple feedback files in a zip".',
  },
  brightspace: { grades: "in Brightspace, at Grades > Enter Grades > Import." },
  blackboard: { grades: "in Blackboard, at Grade Center > Work Offline > Upload." },
};

/** Where each file of `upload/` goes, for the summary. */
export function uploadSteps(lms: Lms, hasFeedback: boolean, folder: string): string[] {
  const { grades, feedback } = PLACES[lms];
  return [
    `Upload ${join(folder, "upload", "grades.csv")} ${grades}`,
    ...hasFeedback ? [`Then upload ${join(folder, "upload", "feedback.zip")} ${feedback}`] : [],
  ];
}

/** Moodle stores HTML, and a cell replaces the whole comment: the teacher's own part stays. */
function commentFor({ score, maxScore, pending }: StudentRow, before: string): string {
  const waiting = pending > 0 ? `, and ${pending} more still to be decided` : "";
  return [before.replace(OUR_COMMENT, ""), `CS1 Labs: ${score} of ${maxScore} points${waiting}.`]
    .filter(Boolean).join("<br>");
}

/** In UTF-8, with the headings on the first line, however the export has been saved since. */
export function uploadSheet(book: Gradebook, placed: Placed[]): Uint8Array {
  const { sheet: { header, separator }, lms, column, idColumn, moodle } = book;
  const end = header.cells.findIndex((cell) => squash(cell) === "endoflineindicator");
  // All of a worksheet is about this assignment, and Moodle needs its date in any language.
  const columns = [...header.cells.keys()].filter((at) =>
    tidy(header.cells[at]) !== "" &&
    (moodle || (at <= idColumn && !GRADE_COLUMN.test(tidy(header.cells[at]))) || at === column ||
      at === end ||
      IDENTITY.test(squash(header.cells[at])))
  );
  const delimiter = lms === "canvas" && separator === ";" ? ";" : ",";
  const cellOf = (student: StudentRow, row: Row, at: number): string => {
    const cell = tidy(row.cells[at]);
    if (at === moodle?.comments) return commentFor(student, cell);
    if (at === idColumn && lms === "canvas") return accountOf(book, row);
    // A decimal comma is the system's own only if the separator is too.
    if (at === column && delimiter !== separator) return cell.replace(",", ".");
    return at === end ? "#" : cell;
  };
  const rows = placed.flatMap(({ student, changed }) =>
    changed.map((row) => columns.map((at) => cellOf(student.row, row, at)))
  );
  const lines = [columns.map((at) => tidy(header.cells[at])), ...rows];
  return csvBytes(lines.map((cells) => `${csvLine(cells, delimiter)}\n`).join(""));
}
