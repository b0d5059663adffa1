/** Finds the file that starts an exercise's program. */

import { LANGUAGES, sourceName } from "../runners/languages.ts";
import type { FileOutline } from "../runners/outline.ts";
import type { Runner } from "../runners/runner.ts";
import { type Exercise, fail, review } from "./check.ts";
import type { Context } from "./context.ts";
import { fitOf, HINTED, isNamedFor, NAMED } from "./hints.ts";
import {
  belongsElsewhere,
  isBroken,
  notFound,
  requireRunnable,
  requireWritten,
  runnerOf,
  type Scope,
  textOf,
  withUsedFiles,
} from "./sources.ts";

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
export function requireBegun(context: Context): void {
  const file = context.once(findProgramFile);
  if (file) requireWritten(runnerOf(context), file);
}
