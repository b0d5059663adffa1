/** Finds a function by its name and parameters, in whichever file the student put it. */

import { isBackup } from "../intake/names.ts";
import type { FileOutline, FunctionOutline } from "../runners/outline.ts";
import type { FunctionRef, Runner } from "../runners/runner.ts";
import { fail, review } from "./check.ts";
import type { Context, Sought } from "./context.ts";
import { findProgramFile, requireBegun } from "./find_program.ts";
import { isNamedFor } from "./hints.ts";
import {
  belongsElsewhere,
  isBroken,
  isHandedBack,
  notFound,
  requireRunnable,
  requireWritten,
  runnerOf,
  type Scope,
  textOf,
  withUsedFiles,
} from "./sources.ts";
import { isUnwritten } from "./stubs.ts";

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
