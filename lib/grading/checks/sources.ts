/** The source files of a hand-in: whose they are, what they use, and whether they can run. */

import { isSource } from "../intake/entry.ts";
import { nameKey } from "../intake/names.ts";
import { decodeText } from "../intake/text.ts";
import type { FileOutline } from "../runners/outline.ts";
import type { Runner } from "../runners/runner.ts";
import { fail, review } from "./check.ts";
import type { Context, Setting } from "./context.ts";
import { isNamedFor, isPlainlyNamedFor } from "./hints.ts";
import { isUntouched } from "./stubs.ts";

/** What is needed to look for an exercise's code. */
export type Scope = Setting & Pick<Context, "exercise">;

/** What courses hand out, which students hand back beside their own work. */
const COURSE_FILE = /^(?:in|out|textio|std(?:in|out|random|draw)|twoplayergame)$/;

/** Ends the check for want of code, which may yet be in a document that bears its name. */
export function notFound({ submission, exercise }: Scope, message: string): never {
  const document = submission.files.find(({ path }) =>
    /\.(?:docx?|rtf|pdf|odt|pages|md|txt|html?|png|jpe?g)$/i.test(path) &&
    nameKey(path.replace(/\.[^/]*$/, "")) === nameKey(exercise?.file ?? "/")
  );
  const isRead = submission.notes.some((note) => note.startsWith(`${document?.path} holds code`));
  if (!document || isRead) fail(message);
  review(`${message} Is the code in ${document.path}? If so, save it as source and grade again.`);
}

/** The runner, or the check's failure when there is no code. */
export function runnerOf(scope: Scope): Runner {
  return scope.runner ?? notFound(scope, "No TypeScript or Java file was handed in.");
}

/** The text of a source file. */
export function textOf(runner: Runner, file: FileOutline): string {
  return runner.sources[runner.outlines.indexOf(file)].text;
}

/** Whether a file bears the name of another program of the assignment, as Nim2 does for Nim. */
export function belongsElsewhere({ exercise, exercises }: Scope, file: FileOutline): boolean {
  return !isNamedFor(exercise, file) &&
    exercises.some((other) => other.program && isPlainlyNamedFor(other, file));
}

/** Whether a file is the course's, by a well-known name or because `--support` has it too. */
export function isCourseFile({ support }: Scope, { path }: FileOutline): boolean {
  const key = nameKey(path);
  return COURSE_FILE.test(key) || support.some((file) => nameKey(file.path) === key);
}

const bare = (text: string): string => text.replace(/\s/g, "");
const givenTexts = new WeakMap<Setting["support"], Set<string>>();

/** Whether a file is the course's and holds no work of the student's, under whatever name. */
export function isHandedBack({ support }: Scope, runner: Runner, file: FileOutline): boolean {
  if (COURSE_FILE.test(nameKey(file.path))) return true;
  if (!givenTexts.has(support)) {
    const sources = support.filter(({ path }) => isSource(path));
    givenTexts.set(support, new Set(sources.map(({ bytes }) => bare(decodeText(bytes)))));
  }
  return support.length > 0 && givenTexts.get(support)!.has(bare(textOf(runner, file)));
}

/** A file, followed by all the submitted files that it uses, however indirectly. */
export function withUsedFiles(runner: Runner, file: FileOutline): FileOutline[] {
  const found = new Set([file]);
  for (const { uses } of found) {
    for (const other of runner.outlines) if (uses.includes(other.path)) found.add(other);
  }
  return [...found];
}

/** Ends the check if the file is an untouched starter. */
export function requireWritten(runner: Runner, file: FileOutline): void {
  if (isUntouched(file, textOf(runner, file))) fail(`${file.path} is not written yet.`);
}

/** Ends the check unless the file can run. */
export function requireRunnable(file: FileOutline): void {
  if (file.doubt) review(file.doubt);
  if (file.missing.length > 0) {
    review(
      `${file.path} needs ${file.missing.join(", ")}, which was not handed in. If that is the ` +
        "course's own library, supply it with --support and grade again.",
    );
  }
  if (file.errors.length === 0) return;
  const findings = file.errors.map((error) => ({ ...error, severity: "error" as const }));
  const [first] = findings;
  fail(`${file.path} does not compile. ${first.file}, line ${first.line}: ${first.message}`, {
    findings,
  });
}

/** Whether the compiler here refused a file. */
export const isBroken = (file: FileOutline): boolean =>
  file.errors.length > 0 || file.doubt !== undefined;
