/** Generates a class for Lab 7, as a folder, a Canvas download or a Moodle download. */

import { dirname, join } from "node:path";

import type { Language } from "../../lib/grading/runners/runner.ts";
import { bytesOf, type Files, HAND_IN_KINDS, type HandInKind, zipOf } from "./hand_ins.ts";

export interface Student {
  first: string;
  last: string;
  /** The id that Canvas or Moodle gives them. */
  account: number;
  language: Language;
  kind: HandInKind;
  late: boolean;
  files: Files;
}

export interface ClassRecipe {
  size: number;
  /** Taken in turn: repeat a language to give it a larger share. TypeScript by default. */
  languages?: Language[];
  /** Taken in turn, each once for every entry of `languages`. By default, only the clean kind. */
  kinds?: HandInKind[];
  /** Makes every source file differ from all others, and from those made with another salt. */
  salt?: string;
}

const FIRST = ["Amara", "José", "Wei", "Søren", "Priya", "Zoë", "Kofi"];
const LAST = ["Okafor", "Núñez", "Zhang", "O'Neill", "de la Cruz", "Müller", "Иванова", "Sato"];

/** The files of the correct sample for an assignment. */
export function sample(assignment: string, language: Language): Record<string, string> {
  const name = assignment.replace("-", "_") + (language === "java" ? "_java" : "");
  const folder = new URL(`../../examples/submissions/correct/${name}/`, import.meta.url);
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  return Object.fromEntries(
    names.map((name) => [name, Deno.readTextFileSync(new URL(name, folder))]),
  );
}

function cleanHandIn(language: Language): Record<string, string> {
  const files = Object.entries(sample("lab07", language));
  return Object.fromEntries(files.map(([name, text]) => [name.replace(/\.\w+$/, ""), text]));
}

export function generateClass(recipe: ClassRecipe): Student[] {
  const { size, languages = ["typescript"], kinds = HAND_IN_KINDS.slice(0, 1), salt } = recipe;
  const samples = new Map(languages.map((language) => [language, cleanHandIn(language)]));
  return Array.from({ length: size }, (_, index) => {
    const language = languages[index % languages.length];
    const kind = kinds[Math.floor(index / languages.length) % kinds.length];
    const mark = salt === undefined ? "" : `// Version ${salt}-${index}.\n`;
    const clean = Object.entries(samples.get(language)!)
      .map(([stem, text]) => [stem, stem === "answers" ? text : mark + text]);
    return {
      first: FIRST[index % FIRST.length],
      last: LAST[index % LAST.length],
      account: 10_000 + index,
      language,
      kind,
      late: index % 7 === 3,
      files: kind.make(Object.fromEntries(clean), language),
    };
  });
}

export type Download = "folder" | "canvas" | "moodle";

const canvasName = ({ first, last }: Student): string =>
  (last + first).toLowerCase().replace(/\P{L}/gu, "");

/** The id that `labs grade` gives a student. */
export function idOf(student: Student, download: Download): string {
  const { first, last, account } = student;
  if (download === "folder") return `s${account}`;
  return `${download === "canvas" ? canvasName(student) : `${first} ${last}`}_${account}`;
}

/** The class's files, by their paths in the download. */
export function downloadOf(students: Student[], download: Download): Files {
  let attachment = 500_000;
  return Object.fromEntries(students.flatMap((student) => {
    const { account, late } = student;
    const id = idOf(student, download);
    // Canvas takes no folders, so a student who has some zips them.
    const mustZip = download === "canvas" &&
      Object.keys(student.files).some((p) => p.includes("/"));
    const files = mustZip ? { "lab.zip": zipOf(student.files) } : student.files;
    const prefix = {
      folder: (): string => `${id}/`,
      canvas: (): string =>
        `${canvasName(student)}${late ? "_LATE" : ""}_${account}_${attachment++}_`,
      moodle: (): string => `${id}_assignsubmission_file${["/", "_/", "_"][account % 3]}`,
    }[download];
    return Object.entries(files).map(([path, content]) => [
      path.includes("/") ? prefix().replace(/_$/, "/") + path : prefix() + path,
      content,
    ]);
  }));
}

/** The sheet that the teacher would export, with Lab 7 out of 20 and not yet graded. */
function sheetOf(students: Student[], download: "canvas" | "moodle"): string {
  const lines = download === "canvas"
    ? [
      "Student,ID,SIS User ID,SIS Login ID,Section,Lab 6 (810),Lab 7 (811),Current Score",
      "    Points Possible,,,,,10.00,20.00,(read only)",
      ...students.map(({ first, last, account }) =>
        `"${last}, ${first}",${account},00${account},s${account},CS 1,9.50,,95.00`
      ),
    ]
    : [
      '\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade",' +
      '"Grade can be changed","Last modified (grade)","Feedback comments"',
      ...students.map(({ first, last, account }) =>
        `"Participant ${account}","${first} ${last}",s${account}@example.edu,Submitted,,20.00,Yes,-,`
      ),
    ];
  return `${lines.join("\n")}\n`;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
    Deno.writeFileSync(join(folder, path), bytesOf(content));
  }
}

/** Writes a class into `folder`: a zip and a sheet for an LMS, else a folder of folders. */
export function writeClass(
  folder: string,
  students: Student[],
  download: Download,
): { path: string; sheet: string } {
  const files = downloadOf(students, download);
  const name = download === "folder" ? "class" : `${download}.zip`;
  if (download === "folder") writeFiles(join(folder, name), files);
  else writeFiles(folder, { [name]: zipOf(files) });
  const sheet = sheetOf(students, download === "moodle" ? "moodle" : "canvas");
  writeFiles(folder, { [`${download}.csv`]: sheet });
  return { path: join(folder, name), sheet: join(folder, `${download}.csv`) };
}
