/** Finds an exercise's functions and program in a submission, wherever the student put them. */

import { isBackup, nameKey } from "../intake/names.ts";
import { decodeText } from "../intake/text.ts";
import { LANGUAGES, sourceName } from "../runners/languages.ts";
import type { FileOutline, FunctionOutline } from "../runners/outline.ts";
import type { FunctionRef, Runner } from "../runners/runner.ts";
import { type Exercise, fail, review } from "./check.ts";
import type { Context, Setting, Sought } from "./context.ts";
import { fitOf, HINTED, isNamedFor, isPlainlyNamedFor, NAMED } from "./hints.ts";
import { isUntouched, isUnwritten } from "./stubs.ts";

/** What is needed to look for an exercise's code. */
export type Scope = Setting & Pick<Context, "exercise">;

/** What courses hand out, which students hand back beside their own work. */
const COURSE_FILE = /^(?:in|out|textio|std(?:in|out|random|draw)|twoplayergame)$/;

/** Ends the check for want of code, which may yet be in a document that bears its name. */
function notFound({ submission, exercise }: Scope, message: string): never {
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

/** Whether a file is the course's and holds no work of the student's, under whatever name. */
export function isHandedBack({ support }: Scope, runner: Runner, file: FileOutline): boolean {
  const bare = (text: string): string => text.replace(/\s/g, "");
  return COURSE_FILE.test(nameKey(file.path)) ||
    support.some(({ path, bytes }) =>
      !/\.jar$/i.test(path) && bare(decodeText(bytes)) === bare(textOf(runner, file))
    );
}

/** A file, followed by all the submitted files that it uses, however indirectly. */
export function withUsedFiles(runner: Runner, file: FileOutline): FileOutline[] {
  const found = new Set([file]);
  for (const { uses } of found) {
    for (const other of runner.outlines) if (uses.includes(other.path)) found.add(other);
  }
  return [...found];
}

/** The starter's file, if it is this one, and nothing has been written in it. */
export function untouchedFile(runner: Runner, file: FileOutline): FileOutline | undefined {
  return isUntouched(file, textOf(runner, file)) ? file : undefined;
}

/** Ends the check if the file is an untouched starter. */
export function requireWritten(runner: Runner, file: FileOutline): void {
  if (untouchedFile(runner, file)) fail(`${file.path} is not written yet.`);
}

/** Ends the check unless the file can run. */
function requireRunnable(file: FileOutline): void {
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

/** How well a program fits the exercise, and the best that it fits any other. */
export function fitsOf(
  { exercise, exercises }: Scope,
  runner: Runner,
  file: FileOutline,
): { fit: number; rival: number; isClaimed: boolean } {
  const text = withUsedFiles(runner, file).map((used) => textOf(runner, used)).join("\n");
  const fitTo = (one: Exercise): number => fitOf(one, exercises, file.path, text);
  const fit = fitTo(exercise!);
  const rivals = exercises.filter((other) => other !== exercise)
    .map((other) => ({ fit: fitTo(other), least: other.program?.clues?.length ? HINTED : NAMED }));
  // A name or an exercise's own clues can claim a file. A word of its title cannot.
  const isClaimed = rivals.some((rival) => rival.fit >= rival.least && rival.fit > fit);
  return { fit, rival: Math.max(0, ...rivals.map(({ fit }) => fit)), isClaimed };
}

const isBroken = (file: FileOutline): boolean => file.errors.length > 0 || file.doubt !== undefined;

/** What is or may be a program, and is not named for another exercise. The best fit is first. */
export function startableFiles(scope: Scope, runner: Runner): FileOutline[] {
  return runner.outlines
    .filter((file) => (file.isProgram || isBroken(file)) && !belongsElsewhere(scope, file))
    .map((file) => ({ file, fit: fitsOf(scope, runner, file).fit }))
    .sort((a, b) => b.fit - a.fit || Number(isBroken(a.file)) - Number(isBroken(b.file)))
    .map(({ file }) => file);
}

/** The file that was chosen for the exercise, or else the likeliest by its name and its words. */
export function findProgramFile(scope: Scope): FileOutline | undefined {
  const { exercise, graded, runner, choices } = scope;
  if (!exercise || !runner) return undefined;
  if (choices?.has(exercise.id)) return choices.get(exercise.id)!.file;
  const own = runner.outlines.filter((file) => isNamedFor(exercise, file));
  const named = own.find((file) => file.isProgram) ?? own[0];
  if (!exercise.program) return scope.sought?.[0]?.file ?? named;
  if (named && (named.isProgram || isBroken(named))) return named;
  const startable = startableFiles(scope, runner);
  if (named) return startable.find((file) => withUsedFiles(runner, file).includes(named)) ?? named;
  const programs = graded.filter((other) => other.program);
  const isAlone = programs.length === 1 && programs[0] === exercise && startable.length === 1;
  return startable.find((file) => {
    const { fit, rival } = fitsOf(scope, runner, file);
    return (fit >= HINTED && fit >= rival) || (isAlone && rival < HINTED);
  });
}

/** The exercise's program, ready to start. Otherwise the check ends, and says why. */
export function requireProgram(context: Context): FileOutline {
  const runner = runnerOf(context);
  const file = context.once(findProgramFile);
  if (!file) {
    const { id, file: name } = context.exercise!;
    const question = context.choices?.get(id)?.question;
    if (question) review(question);
    const wanted = sourceName(runner.language, name ?? id);
    notFound(context, `The program was not found. Hand it in as ${wanted}.`);
  }
  requireRunnable(file);
  context.once(requireBegun);
  if (!file.isProgram) fail(LANGUAGES[runner.language].notAProgram(file.path));
  return file;
}

/** Ends every check of a program that is still its starter with the same words. */
function requireBegun(context: Context): void {
  const file = context.once(findProgramFile);
  if (file) requireWritten(runnerOf(context), file);
}

/** The exercise's own files first, the nearest to it leading, then those that may hold anything. */
function searchOrder(scope: Scope, runner: Runner): FileOutline[] {
  const { exercise, choices } = scope;
  const isOwn = (file: FileOutline): boolean => isNamedFor(exercise, file);
  const program = exercise?.program ? findProgramFile(scope) : choices?.get(exercise!.id)?.file;
  const used = program ? withUsedFiles(runner, program) : [];
  const own = runner.outlines.filter(isOwn).flatMap((file) => withUsedFiles(runner, file));
  const rest = runner.outlines.toSorted((a, b) =>
    Number(belongsElsewhere(scope, a)) - Number(belongsElsewhere(scope, b)) ||
    // A broken draft must not hide the copy that works.
    Number(a.errors.length > 0) - Number(b.errors.length > 0) ||
    Number(isBackup(a.path)) - Number(isBackup(b.path))
  );
  // A twin in another exercise's program, like Nim2's `turn`, earns nothing for this one.
  const usable = rest.filter((file) => !exercise?.program || !belongsElsewhere(scope, file));
  const first = exercise?.program ? used.filter(isOwn) : [];
  return [...new Set([...first, ...used, ...own, ...usable])]
    .filter((file) => isOwn(file) || !isHandedBack(scope, runner, file));
}

const takes = ({ parameters }: FunctionOutline, count: number): boolean =>
  parameters.length >= count && parameters.filter(({ optional }) => !optional).length <= count;

/** A file's functions of this name in any spelling, the exact one first. */
function namesakesIn(file: FileOutline, name: string): FunctionOutline[] {
  const loosely = (text: string): string => text.toLowerCase().replaceAll("_", "");
  return file.functions
    .filter((found) => loosely(found.name) === loosely(name))
    .sort((a, b) => Number(b.name === name) - Number(a.name === name));
}

const functionIn = (file: FileOutline, { name, count }: Sought): FunctionOutline | undefined =>
  namesakesIn(file, name).find((found) => takes(found, count));

/** Whether a file has the function only as a starter does. */
export function unwrittenIn(runner: Runner, file: FileOutline, wanted: Sought): boolean {
  const found = functionIn(file, wanted);
  return found !== undefined && isUnwritten(file, textOf(runner, file), found);
}

/** The files that have a function, or that mention it and cannot be read, the likeliest first. */
export function holdersOf(scope: Scope, runner: Runner, wanted: Sought): FileOutline[] {
  const isUnread = (file: FileOutline): boolean =>
    file.functions.length === 0 && (isBroken(file) || file.missing.length > 0);
  return searchOrder(scope, runner).filter((file) =>
    functionIn(file, wanted) ||
    (isUnread(file) &&
      textOf(runner, file).toLowerCase().split(/[^\w$]+/).includes(wanted.name.toLowerCase()))
  );
}

/** The function with a handout's name and parameters. Otherwise the check ends, and says why. */
export function requireFunction(context: Context, name: string, parameters: string[]): FunctionRef {
  const runner = runnerOf(context);
  const count = parameters.length;
  if (context.exercise?.program) context.once(requireBegun);
  const [file] = holdersOf(context, runner, { name, count });
  const { sought } = context;
  if (!sought?.some((one) => one.name === name)) sought?.push({ name, count, file });
  if (!file) return reportAbsence(context, name, parameters);
  requireRunnable(file);
  requireWritten(runner, file);
  if (unwrittenIn(runner, file, { name, count })) fail(`${name} is not written yet.`);
  const found = functionIn(file, { name, count })!;
  return { file: file.path, line: found.line, name: found.name, owner: found.owner };
}

function reportAbsence(context: Context, name: string, parameters: string[]): never {
  const files = searchOrder(context, runnerOf(context));
  const signature = `${name}(${parameters.join(", ")})`;
  const file = files.find((file) => namesakesIn(file, name).length > 0);
  if (!file) {
    const unread = files.filter(({ functions }) => functions.length === 0);
    unread.filter((file) => isNamedFor(context.exercise, file)).forEach(requireRunnable);
    notFound(context, `No function called ${name} was found. Write ${signature}.`);
  }
  const [found] = namesakesIn(file, name);
  const message = `${found.name} takes (${found.parameters.map(({ name }) => name).join(", ")}), ` +
    `but the handout asks for ${signature}.`;
  const findings = [{ file: file.path, line: found.line, severity: "error" as const, message }];
  if (found.parameters.length < parameters.length) fail(message, { findings });
  review(`${message} Does it do the job with its extra parameters?`, { findings });
}
