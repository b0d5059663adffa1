/** The corpus as submissions: correct programs, and each fault applied to a copy in memory. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { submissionOf } from "../../lib/grading/intake/read.ts";
import type { Submission, SubmittedFile } from "../../lib/grading/intake/submission.ts";
import type { Language } from "../../lib/grading/runners/runner.ts";

export const LANGUAGES: Language[] = ["typescript", "java"];

/** The exercises that are graded by playing against them, each with its assignment. */
export const ASSIGNMENT_OF: Record<string, string> = {
  "number": "lab07",
  "nim": "lab07",
  "nim2": "lab07",
  "coin-strip": "coinstrip",
  "factors": "ex5-9",
  "triangles": "ex5-9",
  "pile-nim": "ex5-9",
  "pascal": "ex5-9",
};

const FAULTS_FILE = "faults.json";

export interface Edit {
  file: string;
  find: string;
  replace: string;
}

interface Fault {
  id: string;
  fault: string;
  edits: Edit[];
}

/** A correct program, or one faulty edit of it. */
export interface Sample {
  /** `java/nim/course-textio`, and for a fault `java/nim/course-textio#accepts-zero`. */
  name: string;
  language: Language;
  exercise: string;
  /** What is wrong with it, in a sentence. Null for a correct program. */
  fault: string | null;
  submission: Submission;
}

/** The files with one edit made. Throws unless its `find` occurs exactly once. */
export function applyEdit(files: SubmittedFile[], edit: Edit, name: string): SubmittedFile[] {
  const target = files.find(({ path }) => path === edit.file);
  if (!target) throw new Error(`${name}: there is no file ${edit.file}.`);
  const pieces = new TextDecoder().decode(target.bytes).split(edit.find);
  if (pieces.length !== 2) {
    const found = `${JSON.stringify(edit.find)} occurs ${pieces.length - 1} times`;
    throw new Error(`${name}: ${found} in ${edit.file}, and must occur once.`);
  }
  const bytes = new TextEncoder().encode(pieces.join(edit.replace));
  return files.map((file) => file === target ? { path: file.path, bytes } : file);
}

function filesIn(folder: string): SubmittedFile[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => ({ path: path.replaceAll("\\", "/"), bytes: readFileSync(join(folder, path)) }));
}

function foldersIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => statSync(join(folder, name)).isDirectory()).sort();
}

function samplesOf(root: string, language: Language, exercise: string, style: string): Sample[] {
  const program = `${language}/${exercise}/${style}`;
  const all = filesIn(join(root, program));
  const source = all.filter(({ path }) => path !== FAULTS_FILE);
  const listed = all.find(({ path }) => path === FAULTS_FILE);
  const faults: Fault[] = listed ? JSON.parse(new TextDecoder().decode(listed.bytes)) : [];
  const sample = (name: string, fault: string | null, edits: Edit[]): Sample => {
    const files = edits.reduce((edited, edit) => applyEdit(edited, edit, name), source);
    const contents = Object.fromEntries(files.map(({ path, bytes }) => [path, bytes]));
    // The id does not name the fault, so the grader learns nothing from it.
    return { name, language, exercise, fault, submission: submissionOf("sample", contents) };
  };
  return [
    sample(program, null, []),
    ...faults.map(({ id, fault, edits }) => sample(`${program}#${id}`, fault, edits)),
  ];
}

/** Every correct program, each followed by its faults. */
export function loadCorpus(): Sample[] {
  const root = fileURLToPath(new URL(".", import.meta.url));
  return LANGUAGES.flatMap((language) =>
    Object.keys(ASSIGNMENT_OF).flatMap((exercise) =>
      foldersIn(join(root, language, exercise))
        .flatMap((style) => samplesOf(root, language, exercise, style))
    )
  );
}
