/** Finds its way round a teacher's own sheet: who is in each row, and which column to fill. */

import { UsageError } from "../core/errors.ts";
import type { Lms } from "../intake/lms_names.ts";
import { type MoodleColumns, moodleColumns } from "./gradebook_moodle.ts";
import { bodyOf, parseNumber, parseSheet, type Row, type Sheet, squash, tidy } from "./sheet.ts";
import type { ClassSummary } from "./summary.ts";

export interface Gradebook {
  sheet: Sheet;
  lms: Lms;
  /** The students' rows. */
  students: Row[];
  idColumn: number;
  /** The columns that may name a student: ids, logins, addresses and names. */
  nameColumns: number[];
  /** Empty if the sheet has no names. */
  nameOf(row: Row): string;
  moodle?: MoodleColumns;
  column: number;
  /** What a full score is worth in a row, if the sheet says. */
  maximum(row: Row): number | undefined;
  decimalMark: string;
}

const CANVAS_COLUMN = /[(（]\d+[)）]$/;
const BLACKBOARD_COLUMN = /(?:\[[^[\]]*\] ?)?\|\d+$/;
const BRIGHTSPACE_COLUMN = / Points Grade(?: <.*>)?$/i;
/** What follows an assignment's title in the heading of its column. */
export const GRADE_COLUMN = new RegExp(
  [CANVAS_COLUMN, BLACKBOARD_COLUMN, BRIGHTSPACE_COLUMN].map(({ source }) => source).join("|"),
  "i",
);
/** "Participant 12" in any language. */
const PARTICIPANT = /^\p{L}[\p{L}\p{M}\s/*:.·()'’_-]*(\d+)$/u;
/** Moodle's "Grade" in its commonest languages. In others, it is the column before the maximum. */
const GRADE = /^(?:grade|bewertung|note|nota|calificacion|valutazione|voto|cijfer|ocena|оценка)$/;

const headingsOf = (row: Row): string[] => row.cells.map((cell) => squash(cell));

function isCanvasHeader(row: Row): boolean {
  const headings = headingsOf(row);
  return headings.includes("id") && (headings.includes("student") || headings.includes("section") ||
    row.cells.some((cell) => CANVAS_COLUMN.test(tidy(cell))));
}

/** Brightspace and Blackboard put the maximum in a column's heading, and know a student by login. */
function loginSheet(header: Row): { lms: Lms; idColumn: number } | undefined {
  const headings = headingsOf(header);
  const has = (pattern: RegExp): boolean => header.cells.some((cell) => pattern.test(tidy(cell)));
  const id = headings.findIndex((heading) => /^(?:orgdefinedid|username)$/.test(heading));
  if (id >= 0 && (has(BRIGHTSPACE_COLUMN) || headings.includes("endoflineindicator"))) {
    return { lms: "brightspace", idColumn: id };
  }
  // In any language, Blackboard's user name follows the two names.
  const idColumn = id >= 0 ? id : 2;
  if (has(BLACKBOARD_COLUMN) && !/[,;\t]/.test(header.cells[idColumn] ?? ",")) {
    return { lms: "blackboard", idColumn };
  }
}

/** The column of a Moodle worksheet that says "Participant 12", or -1. */
function participantColumn(header: Row, below: Row[]): number {
  if (header.cells.filter((cell) => tidy(cell) !== "").length < 3) return -1;
  if (header.cells.some((cell) => !Number.isNaN(parseNumber(cell)))) return -1;
  const named = headingsOf(header).indexOf("identifier");
  const first = below.find(({ cells }) => cells.some((cell) => tidy(cell) !== ""));
  if (named >= 0 || !first) return named;
  return header.cells.findIndex((heading, column) =>
    !PARTICIPANT.test(tidy(heading)) && PARTICIPANT.test(tidy(first.cells[column]))
  );
}

/** The id in a row, as the download has it. Empty if there is none. */
export function accountOf(
  { lms, idColumn }: Pick<Gradebook, "lms" | "idColumn">,
  row: Row,
): string {
  const cell = tidy(row.cells[idColumn]).replace(/^'/, "");
  if (lms === "moodle") return PARTICIPANT.exec(cell)?.[1] ?? cell;
  if (lms !== "canvas") return cell.replace(/^#/, "");
  // A spreadsheet may have formatted it as a number.
  return cell.replace(/[.,]0{1,2}$/, "").replace(/(?<=\d)[\s,.'](?=\d{3})/g, "");
}

/** Words and numbers, so that "Lab 7", "LAB-07" and "lab07" are alike, and "Lab 70" is not. */
function words(text: string): string {
  const parts = text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  return ` ${parts.map((part) => part.replace(/^0+(?=\d)/, "")).join(" ")} `;
}

function isFor(heading: string, { id, title }: ClassSummary["assignment"]): boolean {
  const name = heading.replace(GRADE_COLUMN, "");
  const phrases = [id, ...title.split(/[,:]/).map((part) => part.replace(/^ ?the | game$/gi, ""))];
  return phrases.some((phrase) => words(name).includes(words(phrase))) ||
    (!/\d/.test(id) && squash(name).includes(squash(id)));
}

function chooseFrom(sheet: Sheet, candidates: number[], problem: string): never {
  const list = candidates.map((column) => `\n  ${tidy(sheet.header.cells[column])}`).join("");
  throw new UsageError(`${problem} Name the one to fill with --column:${list}`);
}

/** The column that `--column` names: in full, or by its title or its number alone. */
function namedColumn(sheet: Sheet, name: string, candidates: number[]): number {
  const headings = sheet.header.cells.map((cell) => tidy(cell));
  for (
    const spelling of [
      (heading: string): string => heading,
      (heading: string): string => heading.replace(GRADE_COLUMN, ""),
      (heading: string): string => /[(（|]\d+[)）]?$/.exec(heading)?.[0] ?? "",
    ]
  ) {
    const found = candidates.filter((column) => words(spelling(headings[column])) === words(name));
    if (found.length === 1) return found[0];
    if (found.length > 1) chooseFrom(sheet, found, `Several columns are called "${name}".`);
  }
  return chooseFrom(sheet, candidates, `${sheet.label} has no column for grades called "${name}".`);
}

function assignmentColumn(
  sheet: Sheet,
  students: Row[],
  assignment: ClassSummary["assignment"],
): number {
  const headings = sheet.header.cells.map((cell) => tidy(cell));
  const all = [...headings.keys()].filter((column) => GRADE_COLUMN.test(headings[column]));
  const matching = all.filter((column) => isFor(headings[column], assignment));
  if (matching.length === 1) return matching[0];
  if (matching.length > 1) {
    chooseFrom(sheet, matching, `Several columns of ${sheet.label} could be ${assignment.id}.`);
  }
  if (all.length === 0) {
    throw new UsageError(
      `${sheet.label} has no assignment's column, such as "Lab 7 (1234)". Create the assignment ` +
        "and export the gradebook again, or name a column with --column.",
    );
  }
  // The only column will do under any title, if it has no grades and no other lab's number.
  const numbers = headings[all[0]].replace(GRADE_COLUMN, "").match(/\d+/g) ?? [];
  const isFree = numbers.every((number) => words(assignment.title).includes(words(number))) &&
    students.every(({ cells }) => Number.isNaN(parseNumber(cells[all[0]])));
  if (all.length === 1 && isFree) return all[0];
  return chooseFrom(sheet, all, `No column of ${sheet.label} is named like ${assignment.id}.`);
}

function maximumIn(sheet: Sheet, row: Row | undefined, column: number): number | undefined {
  const cell = tidy(row?.cells[column]);
  if (cell === "") return undefined;
  const maximum = parseNumber(cell);
  if (maximum > 0 && !/^[1-9][.,]000$/.test(cell)) return maximum;
  throw new UsageError(
    `In row ${row!.number} of ${sheet.label}, the maximum is "${cell}". Scaling to it needs a ` +
      "plain number above 0, such as 20 or 20.00.",
  );
}

/** From `<Numeric MaxPoints:20>` or `[Total Pts: 20 Score]`. */
function maximumAbove({ header, label }: Sheet, column: number): number | undefined {
  const [, points, kind] =
    /(?:Max ?Points: ?|\[[^[\]]*?: ?)(\d[\d.,]*) ?(\w*)[^[]*$/i.exec(tidy(header.cells[column])) ??
      [];
  if (points === undefined) return undefined;
  if (parseNumber(points) > 0 && !/^(?:letter|text|complete|percentage)$/i.test(kind)) {
    return parseNumber(points);
  }
  throw new UsageError(
    `"${tidy(header.cells[column])}" in ${label} does not hold points. Give it a maximum above ` +
      "0, show it as a score, and export it again.",
  );
}

/** The columns that spell a student's name: one, or the last name and the first. */
function fullNameColumns(
  headings: string[],
  { lms, idColumn, column, moodle }: Pick<Gradebook, "lms" | "idColumn" | "column" | "moodle">,
): number[] {
  const whole = headings.findIndex((heading) => /^(?:student|fullname)$/.test(heading));
  const parts = ["lastname", "firstname"].map((heading) => headings.indexOf(heading));
  if (whole >= 0) return [whole];
  if (!parts.includes(-1)) return parts;
  // In other languages, only their place shows it.
  if (lms === "blackboard") return idColumn === 2 ? [0, 1] : [];
  const next = idColumn + 1;
  const isOther = [column, moodle?.status, moodle?.group].includes(next) ||
    /mail|^id/.test(headings[next]);
  return moodle && !isOther ? [next] : [];
}

/** Reads the sheet that any of the systems exports. Throws if the column is in doubt. */
export function openGradebook(
  bytes: Uint8Array,
  label: string,
  assignment: ClassSummary["assignment"],
  columnName?: string,
): Gradebook {
  const sheet = parseSheet(bytes, label, {
    isHeader: (row, below) =>
      loginSheet(row) !== undefined || isCanvasHeader(row) || participantColumn(row, below) >= 0,
    header: "heading row of a gradebook from Canvas (Student, ID, ...), Brightspace or " +
      "Blackboard (Username, ...), or of a Moodle grading worksheet (Identifier, Grade, ...)",
  });
  const body = bodyOf(sheet);
  const headings = headingsOf(sheet.header);
  const participants = participantColumn(sheet.header, body);
  const byLogin = loginSheet(sheet.header);
  const isMoodle = !byLogin && (!isCanvasHeader(sheet.header) ||
    (participants >= 0 && participants === headings.indexOf("id") &&
      !headings.includes("student") &&
      !sheet.header.cells.some((cell) => CANVAS_COLUMN.test(tidy(cell)))));
  const lms = byLogin?.lms ?? (isMoodle ? "moodle" : "canvas");
  const idColumn = byLogin?.idColumn ?? (isMoodle ? participants : headings.indexOf("id"));
  const firstStudent = body.findIndex((row) => accountOf({ lms, idColumn }, row) !== "");
  const above = body.slice(0, Math.max(firstStudent, 0));
  const pointsRow = body.find((row) => headingsOf(row).includes("pointspossible")) ??
    above.find(({ cells }) => cells.some((cell) => parseNumber(cell) >= 0));
  const students = body.filter((row) => row !== pointsRow && !above.includes(row));
  const columns = [...headings.keys()].filter((column) => headings[column] !== "");
  const isMaximum = (column: number): boolean => {
    const cells = students.map(({ cells }) => tidy(cells[column])).filter((cell) => cell !== "");
    return cells.length > students.length / 2 &&
      cells.every((cell) => parseNumber(cell) > 0 && parseNumber(cell) === parseNumber(cells[0]));
  };
  const maxColumn = headings.includes("maximumgrade")
    ? headings.indexOf("maximumgrade")
    : columns.findLast((column) =>
      column > idColumn && isMaximum(column) &&
      !GRADE.test(headings[column]) && (GRADE.test(headings[column - 1]) ||
        students.every(({ cells }) => /^(?:-|EX|[\d.,]*)$/i.test(tidy(cells[column - 1]))))
    ) ?? -1;

  let column = headings.findIndex((heading) => GRADE.test(heading));
  const fillable = columns.filter((column) =>
    column !== idColumn && !/^(?:student|sis.*id|section|fullname)$/.test(headings[column])
  );
  if (columnName !== undefined) column = namedColumn(sheet, columnName, fillable);
  else if (!isMoodle) column = assignmentColumn(sheet, students, assignment);
  else if (column < 0 && maxColumn > 0) column = maxColumn - 1;
  else if (column < 0) chooseFrom(sheet, fillable, `The grade's column in ${label} is not clear.`);
  if (isMoodle && headings.includes("scale")) {
    throw new UsageError(`${label} grades on a scale of words. Give the assignment points.`);
  }

  const stating = students.find(({ cells }) => tidy(cells[maxColumn]) !== "");
  const maximum = (row: Row): number | undefined =>
    isMoodle
      ? maximumIn(sheet, row, maxColumn) ?? maximumIn(sheet, stating, maxColumn)
      : byLogin
      ? maximumAbove(sheet, column)
      : maximumIn(sheet, pointsRow, column);
  students.forEach(maximum);
  const decimal = [...pointsRow ? [pointsRow] : [], ...students].values()
    .flatMap(({ cells }) => cells).map((cell) => /^\d+([.,])\d{1,2}$/.exec(tidy(cell))?.[1])
    .find((mark) => mark !== undefined);
  const moodle = isMoodle ? moodleColumns(headings, students, column) : undefined;
  const names = fullNameColumns(headings, { lms, idColumn, column, moodle });
  return {
    sheet,
    lms,
    students,
    idColumn,
    nameColumns: columns.filter((other) =>
      other !== column && !GRADE_COLUMN.test(tidy(sheet.header.cells[other])) &&
      !(byLogin && names.includes(other)) &&
      (other <= idColumn + 1 || /^id|id$|mail|login|name/.test(headings[other]))
    ),
    nameOf: ({ cells }) => names.map((at) => tidy(cells[at])).filter(Boolean).join(", "),
    moodle,
    column,
    maximum,
    decimalMark: decimal ?? (sheet.separator === ";" ? "," : "."),
  };
}
