import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { UsageError } from "../../../lib/grading/core/errors.ts";
import type { Identity } from "../../../lib/grading/intake/class.ts";
import { type Filled, fillGradebook, type Graded } from "../../../lib/grading/reports/gradebook.ts";
import { openGradebook } from "../../../lib/grading/reports/gradebook_layout.ts";
import { gradesCsv } from "../../../lib/grading/reports/grades_csv.ts";
import { statusOf } from "../../../lib/grading/reports/gradebook_moodle.ts";
import { uploadSheet } from "../../../lib/grading/reports/upload_sheet.ts";
import { bytesOf, latin1, utf16 } from "../../support/hand_ins.ts";

const assignment = { id: "lab07", title: "Lab 7: More with Methods" };

function graded(score: number | null, name: string, more: Partial<Identity> = {}): Graded {
  const row = { id: name, name, language: null, score, maxScore: 100, pending: 0, scores: {} };
  return {
    identity: { id: name, name, ...more },
    row: { ...row, late: false, refusal: null, failed: [], waiting: [] },
  };
}

const NAMES: Record<string, string> = { 11: "núñezjosé", 12: "satowei" };
const canvas = (score: number | null, account: string, name = NAMES[account]): Graded =>
  graded(score, name, { lms: "canvas", account });
const fill = (sheet: string | Uint8Array, students: Graded[], column?: string): Filled =>
  fillGradebook(openGradebook(bytesOf(sheet), "sheet.csv", assignment, column), students);
const textOf = ({ bytes }: Filled): string => new TextDecoder().decode(bytes);

/** `@` marks the cell to fill. */
const CANVAS = `Student,ID,SIS Login ID,Section,Lab 17 (5),Lab 07 - Methods (6),Final
,,,,,Manual Posting,
    Points Possible,,,,10.00,20.00,(read only)
"Núñez, José",11,jn1,"CS ""A""",9.50,@,"x"
"Sato, Wei",12,ws2,CS,,EX,
"Okafor, Amara",13,ao3,CS,,,
`;

Deno.test("fillGradebook changes one cell, however the sheet was saved", () => {
  const european = (text: string): string =>
    text.replace(/,(?! [A-Z])/g, ";").replace(/(?<=\d)\./g, ",");
  const forms: ((text: string) => string | Uint8Array)[] = [
    (text) => text,
    (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    (text) => text.replaceAll("\n", "\r"),
    (text) => `Grades\n\n${text},,,,,,\n\n`,
    (text) => text.trimEnd(),
    (text) => latin1(`sep=;\r\n${european(text)}`),
    (text) => utf16(`\ufeff${text.replace(/,(?! [A-Z])/g, "\t")}`),
  ];
  for (const save of forms) {
    const filled = fill(save(CANVAS.replace("@", "")), [canvas(77.5, "11"), canvas(90, "12")]);
    assertEquals(filled.bytes, bytesOf(save(CANVAS.replace("@", "15.50"))));
    assertEquals([filled.count, filled.absent], [1, 1]);
  }
});

Deno.test("fillGradebook lists whom it could not fill in, and gives no namesake a grade", () => {
  const filled = fill(CANVAS, [
    canvas(null, "11"),
    canvas(90, "12"),
    canvas(9, "99", "okaforamara"),
  ]);
  assertEquals(textOf(filled), CANVAS);
  assertMatch(filled.warnings.join(), /no row.*okaforamara.*excused.*satowei.*no score.*núñez/);
});

Deno.test("fillGradebook matches a folder by id, login or name, but never two to one row", () => {
  for (const name of ["11", "JN1", "jose_nunez", "Núñez, José"]) {
    assertEquals(textOf(fill(CANVAS, [graded(50, name)])), CANVAS.replace("@", "10.00"));
  }
  assertEquals(textOf(fill(CANVAS, [graded(50, "jn1"), graded(60, "11")])), CANVAS);
});

Deno.test("fillGradebook fills Moodle's worksheet in any language", () => {
  const sheets = [
    ["Identifier,Grade,Maximum Grade\nParticipant 7,@,\nParticipant 8,,4.0E+01\n", "30.00"],
    ["Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Wei,@,40.00\n", "30.00"],
    ['ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in7,Wei,Abgegeben,@,"40,00"\n', '"30,00"'],
    ["Identifiant;Nom complet;Note;Note maximale\nParticipant 7;Wei;@;40\n", "30,00"],
    [
      "Tunniste,Nimi,Tila,Arvosana,Enimmäisarvosana,Muokattu\nOsallistuja 7,Wei,-,@,40.00,-\n",
      "30.00",
    ],
    ["Identifier,Grade,Last modified (grade)\nParticipant 7,@,-\n", "75.00"],
  ];
  for (const [sheet, grade] of sheets) {
    const student = graded(75, "Wei", { lms: "moodle", account: "7" });
    assertEquals(textOf(fill(sheet.replace("@", ""), [student])), sheet.replace("@", grade));
  }
});

Deno.test("openGradebook names the candidates when the column is in doubt", () => {
  const sheet = CANVAS.replace("Lab 17", "Lab 7 resit");
  assertThrows(() => fill(sheet, []), UsageError, "\n  Lab 7 resit (5)\n  Lab 07 - Methods (6)");
  for (const column of ["lab 07 - methods", "Lab 07 - Methods (6)", "6"]) {
    assertEquals(textOf(fill(sheet, [canvas(100, "11")], column)), sheet.replace("@", "20.00"));
  }
  assertThrows(() => fill(sheet, [], "Lab 9"), UsageError, "no column for grades");
  assertThrows(() => fill("Student,ID,Section,Lab 6 (5)\nWei,1,A,\n", []), UsageError, "--column");
});

Deno.test("openGradebook names the cause when a sheet cannot be used", () => {
  const sheets = [
    ["", "empty"],
    ["PK\x03\x04", "workbook"],
    ["a,b\n1,2\n", "no heading row"],
    [`${CANVAS}"Li,14,,,,,\n`, "row 7, a quotation mark"],
    [CANVAS.replace("20.00", "0"), 'the maximum is "0"'],
  ];
  for (const [sheet, cause] of sheets) assertThrows(() => fill(sheet, []), UsageError, cause);
});

Deno.test("gradesCsv keeps a name from being a formula, and a refusal from being a 0", () => {
  const exercises = [{ id: "nim", title: "Nim", maxScore: 100 }];
  const students = [
    { ...graded(7.5, "=1+1").row, name: "a;@b,c", scores: { nim: 7.5 } },
    { ...graded(null, "bo").row, pending: 100, refusal: "-.zip is corrupt" },
  ];
  const bytes = gradesCsv({
    assignment,
    maxScore: 100,
    exercises,
    checks: [],
    students,
    warnings: [],
  });
  assertEquals(new TextDecoder().decode(bytes).split("\n"), [
    "submission,name,nim,score,max,pending,late,language,refusal",
    `'=1+1,"a;'@b,c",7.5,7.5,100,0,no,,`,
    "bo,bo,,,100,100,no,,'-.zip is corrupt",
    "",
  ]);
});

Deno.test("uploadSheet has no other assignment's column, wherever the columns are", () => {
  const sheets = [
    [
      "Lab 6 (5),Student,ID,Section,Lab 7 (6)\n9,Wei,1,A,",
      "Student,ID,Section,Lab 7 (6)\nWei,1,A,50.00\n",
    ],
    [
      "Lab 7 [Total Pts: 8 Score] |6,Quiz |5,Username\n,9,wei",
      "Lab 7 [Total Pts: 8 Score] |6,Username\n4.00,wei\n",
    ],
  ];
  for (const [sheet, upload] of sheets) {
    const book = openGradebook(bytesOf(sheet), "sheet.csv", assignment);
    const { placed } = fillGradebook(book, [graded(50, "Wei")]);
    assertEquals(new TextDecoder().decode(uploadSheet(book, placed)), upload);
  }
});

Deno.test("fillGradebook takes a name in any order or length, and no other person's", () => {
  const sheet = 'Student,ID,Section,Lab 7 (6)\n"de la Cruz, María J.",1,A,\n';
  const names = [
    "delacruzmaríaj",
    "delacruzmaraj",
    "Maria de la Cruz",
    "cruzmario",
    "maria",
    "teamred",
  ];
  assertEquals(names.map((name) => fill(sheet, [canvas(50, "1", name)]).count), [1, 1, 1, 0, 0, 0]);
});

Deno.test("statusOf counts the days begun, and takes no date for lateness", () => {
  const days = {
    "Submitted for grading - 5 mins 3 secs late": 1,
    "Submitted for grading - 2 days late - Graded": 2,
    "Zur Bewertung abgegeben - 1 Tag 3 Stunden später": 2,
    "Remis pour évaluation - 3 jours 1 heure en retard": 4,
    "Submitted for grading - Extension granted until: Monday, 2 March 2026, 5:00 PM": 0,
    "Submitted for grading - Graded": 0,
  };
  const columns = { status: 0, group: -1, changeable: -1, comments: -1 };
  for (const [status, expected] of Object.entries(days)) {
    assertEquals(statusOf(columns, { number: 2, cells: [status], raw: "" }).lateDays, expected);
  }
});
