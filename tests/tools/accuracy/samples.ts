/** A corpus as samples: programs, each fault applied to a copy in memory, and cases. */

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { messageOf, UsageError } from "../../../lib/grading/core/errors.ts";
import { resolveId } from "../../../lib/grading/core/ids.ts";
import type { SubmittedFile } from "../../../lib/grading/intake/submission.ts";
import type { Language } from "../../../lib/grading/runners/runner.ts";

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

const OWN_CORPUS = fileURLToPath(new URL("../../corpus", import.meta.url));
const FAULTS_FILE = "faults.json";
const EXPECT_FILE = "expect.json";

const Ids = z.array(z.string());
const Edit = z.strictObject({ file: z.string(), find: z.string(), replace: z.string() });
const Faults = z.array(z.strictObject({
  id: z.string(),
  fault: z.string(),
  fails: Ids.min(1),
  mayFail: Ids.default([]),
  edits: z.array(Edit),
}));
const Expectation = z.object({ why: z.string(), fail: Ids, mayFail: Ids.default([]) });
const Case = Expectation.extend({ assignment: z.string(), only: Ids.min(1), allowReview: Ids });

/** What a sample is, and the verdicts that it deserves. */
export interface Label {
  /** `java/nim/course-textio`, `java/nim/course-textio#accepts-zero` or `cases/assumed-start`. */
  name: string;
  language: Language;
  assignment: string;
  only: string[];
  /** What is wrong with it, or special, in a sentence. Empty for a plain correct program. */
  why: string;
  /** The checks that it must fail. */
  fail: string[];
  /** The checks that it may fail or pass. */
  mayFail: string[];
  /** For a case, the only checks that may go to review. */
  allowReview?: string[];
  /** Whether it must pass the style checks too. */
  tidy: boolean;
}

export interface Sample extends Label {
  files: SubmittedFile[];
}

export const isCase = ({ allowReview }: Label): boolean => allowReview !== undefined;
export const isFaulty = ({ fail }: Label): boolean => fail.length > 0;

/** The files with one edit made. Throws unless its `find` occurs exactly once. */
export function applyEdit(
  files: SubmittedFile[],
  edit: z.infer<typeof Edit>,
  name: string,
): SubmittedFile[] {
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

/** What is handed in from a folder: all but its labels. */
function filesIn(folder: string): SubmittedFile[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path !== FAULTS_FILE && path !== EXPECT_FILE)
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => ({ path: path.replaceAll("\\", "/"), bytes: readFileSync(join(folder, path)) }));
}

function foldersIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).filter((name) => statSync(join(folder, name)).isDirectory()).sort();
}

function readJson<T>(path: string, shape: z.ZodType<T>): T | undefined {
  if (!existsSync(path)) return;
  try {
    return shape.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UsageError(`Cannot read ${path}. ${cause}`);
  }
}

function programAndFaults(root: string, language: Language, exercise: string, style: string) {
  const name = `${language}/${exercise}/${style}`;
  const expected = readJson(join(root, name, EXPECT_FILE), Expectation);
  const program: Sample = {
    name,
    language,
    assignment: ASSIGNMENT_OF[resolveId("exercise", exercise, Object.keys(ASSIGNMENT_OF))],
    only: [exercise],
    ...expected ?? { why: "", fail: [], mayFail: [] },
    tidy: root === OWN_CORPUS && !expected,
    files: filesIn(join(root, name)),
  };
  const faults = readJson(join(root, name, FAULTS_FILE), Faults) ?? [];
  return [
    program,
    ...faults.map(({ id, fault, fails, mayFail, edits }): Sample => ({
      ...program,
      name: `${name}#${id}`,
      why: fault,
      fail: [...program.fail, ...fails],
      mayFail: [...program.mayFail, ...mayFail],
      tidy: false,
      files: edits.reduce((files, edit) => applyEdit(files, edit, `${name}#${id}`), program.files),
    })),
  ];
}

function caseOf(root: string, name: string): Sample {
  const expected = readJson(join(root, name, EXPECT_FILE), Case);
  if (!expected) throw new UsageError(`${join(root, name)} has no ${EXPECT_FILE}.`);
  const files = filesIn(join(root, name));
  const language = files.some(({ path }) => /\.java\b/i.test(path)) ? "java" : "typescript";
  return { name, language, ...expected, tidy: false, files };
}

/** Every program, each followed by its faults, and then the cases. */
export function loadCorpus(root: string = OWN_CORPUS): Sample[] {
  if (!existsSync(root)) throw new UsageError(`There is no folder ${root}.`);
  const programs = LANGUAGES.flatMap((language) =>
    foldersIn(join(root, language)).flatMap((exercise) =>
      foldersIn(join(root, language, exercise))
        .flatMap((style) => programAndFaults(root, language, exercise, style))
    )
  );
  const cases = foldersIn(join(root, "cases")).map((name) => caseOf(root, `cases/${name}`));
  return [...programs, ...cases];
}
