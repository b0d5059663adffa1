/** The files that may hold an exercise, the likeliest first. */

import { folderOf } from "../intake/entry.ts";
import { isBackup, nameKey } from "../intake/names.ts";
import type { Reading } from "../runners/mod.ts";
import type { FileOutline } from "../runners/outline.ts";
import type { Runner } from "../runners/runner.ts";
import type { Sought } from "./context.ts";
import { holdersOf } from "./find_function.ts";
import { findProgramFile, fitsOf, startableFiles } from "./find_program.ts";
import { HINTED, isNamedFor, isPlainlyNamedFor, NAMED } from "./hints.ts";
import { isHandedBack, type Scope, withUsedFiles } from "./sources.ts";

export interface Candidate {
  reading: Reading;
  /** The reading's runner. */
  runner: Runner;
  file: FileOutline;
  /** The class to start, when it is not the one that the file would start by itself. */
  start?: string;
  /** 2: it has the exercise's name. 1: that name is part of its own. 0: neither. */
  naming: number;
  /** Whether its name or its words speak of the exercise. */
  hinted: boolean;
  /** Whether they speak more of another. */
  disputed: boolean;
  /** A backup, a draft, an older copy, or what a compiler made of a source beside it. */
  old: boolean;
}

function isOld(
  { exercise }: Scope,
  { older }: Reading,
  runner: Runner,
  file: FileOutline,
): boolean {
  // An exercise may itself be called HowOld.
  const place = isNamedFor(exercise, file) ? folderOf(file.path) : file.path;
  const source = file.path.replace(/js$/, "ts");
  return older.length > 0 || isBackup(place) ||
    (source !== file.path && runner.outlines.some(({ path }) => path === source));
}

/** The classes with a `main`, but for the one that is started unless another is asked for. */
function otherStarts(reading: Reading, { path, functions }: FileOutline): string[] {
  if (!reading.language.checksTypes) return [];
  const merit = ({ owner, parameters }: (typeof functions)[number]): number =>
    2 * parameters.length + Number(nameKey(owner!) === nameKey(path));
  const mains = functions.filter(({ name, owner }) => name === "main" && owner);
  return [...new Set(mains.sort((a, b) => merit(b) - merit(a)).map(({ owner }) => owner!))].slice(
    1,
  );
}

function programs(scope: Scope & { runner: Runner }, reading: Reading): Candidate[] {
  const { exercise, runner } = scope;
  const likeliest = findProgramFile(scope);
  const own = runner.outlines.filter((file) => isNamedFor(exercise, file));
  const files = new Set([...likeliest ? [likeliest] : [], ...startableFiles(scope, runner)]);
  return [...files].flatMap((file) => {
    const { fit, rival, isClaimed } = fitsOf(scope, runner, file);
    // A class with no `main` is started by whatever uses it.
    const parts = withUsedFiles(runner, file).filter((used) => used === file || !used.isProgram);
    const isNamed = parts.some((part) => isPlainlyNamedFor(exercise, part));
    if (!isNamed && isHandedBack(scope, runner, file)) return [];
    const candidate = {
      reading,
      runner,
      file,
      naming: isNamed ? 2 : Number(fit >= NAMED && !isClaimed),
      hinted: isNamed || (fit >= HINTED && fit >= rival) || (own.includes(file) && rival < HINTED),
      disputed: !isNamed && isClaimed,
      old: isOld(scope, reading, runner, file),
    };
    return [candidate, ...otherStarts(reading, file).map((start) => ({ ...candidate, start }))];
  });
}

/** An exercise's candidates in one reading: its programs, or else the holders of its functions. */
export function candidatesIn(
  scope: Scope & { runner: Runner },
  reading: Reading,
  sought: Sought[],
): Candidate[] {
  const { exercise, runner } = scope;
  const holders = (): FileOutline[] => [
    ...new Set(sought.flatMap((wanted) => holdersOf(scope, runner, wanted))),
  ];
  const all = exercise?.program ? programs(scope, reading) : holders().map((file) => ({
    reading,
    runner,
    file,
    naming: isNamedFor(exercise, file) ? 2 : 0,
    hinted: true,
    disputed: false,
    old: isOld(scope, reading, runner, file),
  }));
  const { older } = reading;
  return all.filter(({ file }) =>
    older.length === 0 || withUsedFiles(runner, file).some(({ path }) => older.includes(path))
  );
}

/** For sorting, the likeliest first. */
export function byLikelihood(a: Candidate, b: Candidate): number {
  return Number(a.disputed) - Number(b.disputed) || Number(b.hinted) - Number(a.hinted) ||
    Number(a.old) - Number(b.old) || b.naming - a.naming;
}

/** Whether two candidates are parts of one program, as a menu and what it offers are. */
export function areRelated(a: Candidate, b: Candidate): boolean {
  const uses = (user: Candidate, used: Candidate): boolean =>
    withUsedFiles(user.runner, user.file).includes(used.file);
  return uses(a, b) || uses(b, a);
}

/** The candidate as a note names it. */
export function describe({ reading, file, start }: Candidate): string {
  if (start) return `the class ${start} in ${file.path}`;
  return reading.older.includes(file.path) ? `the older copy ${file.path}` : file.path;
}
