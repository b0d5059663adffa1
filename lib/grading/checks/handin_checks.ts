/** The files are there, and compile. These checks are worth nothing, but can fail. */

import { type Check, type Exercise, fail, handinCheck, type Pass, review } from "./check.ts";
import type { Context } from "./context.ts";
import { idKey } from "../core/ids.ts";
import { extensionOf, nameKey } from "../intake/names.ts";
import { isNamedFor } from "./hints.ts";
import { findProgramFile, textOf, withUsedFiles } from "./locate.ts";
import type { Scope } from "./sources.ts";
import type { Finding } from "../core/report.ts";
import { sourceName } from "../runners/languages.ts";
import type { FileOutline } from "../runners/outline.ts";

/** The exercises being graded whose code is run. */
const runExercises = ({ graded }: Context): Exercise[] =>
  graded.filter(({ checks }) => checks.some(({ kind }) => kind === "behaviour"));

/** An exercise may have been found in another reading of the hand-in than the likeliest. */
function scopeOf(context: Context, exercise: Exercise): Scope {
  const runner = context.choices?.get(exercise.id)?.runner ?? context.runner;
  return { ...context, exercise, runner };
}

function fileName({ runner }: Context, name: string): string {
  return runner ? sourceName(runner.language, name) : `${name}.ts (or .java)`;
}

/** Fails unless each exercise has its file, and says if `others` are missing too. */
export function requireFiles(context: Context, exercises: Exercise[], others: string[] = []): Pass {
  const missing: string[] = [];
  const findings: Finding[] = [];
  for (const exercise of exercises) {
    const scope = scopeOf(context, exercise);
    if (scope.runner?.outlines.some((file) => isNamedFor(exercise, file))) continue;
    const name = fileName(context, exercise.file!);
    const stand = findProgramFile(scope);
    const message = `This was taken for ${name}, which is the name that the handout asks for.`;
    if (stand) findings.push({ file: stand.path, line: 1, severity: "warning", message });
    else missing.push(name);
  }
  missing.push(...others.map((name) => fileName(context, name)));
  if (missing.length === 0) return { findings };
  const list = new Intl.ListFormat("en-GB").format(missing);
  fail(`The handout asks for ${list}, which ${missing.length === 1 ? "was" : "were"} not found.`, {
    findings,
  });
}

/** Whether a file that the course gave out was handed back, or is supplied with `--support`. */
function hasCourseFile({ runner, support }: Context, name: string): boolean {
  const outlines = runner?.outlines ?? [];
  const inJar = support.some(({ path }) => extensionOf(path) === "jar") &&
    outlines.every(({ missing }) => !missing.includes(name));
  return inJar || [...outlines, ...support].some(({ path }) => nameKey(path) === nameKey(name)) ||
    outlines.some(({ types }) => types.some((type) => type.name === name));
}

/** For a handout that lists its files: each program's, and `courseFiles` that it gave out. */
export function namedFiles(courseFiles: string[] = []): Check {
  return handinCheck("files", "The handout's files are handed in", 0, (context) => {
    const exercises = runExercises(context);
    const lost = courseFiles.filter((name) =>
      exercises.length > 0 && !hasCourseFile(context, name)
    );
    return requireFiles(context, exercises, lost);
  });
}

/** For a handout that names no files. */
export const anyFiles: Check = handinCheck("files", "Code is handed in", 0, (context) => {
  if (runExercises(context).length > 0 && !context.runner) {
    fail("No TypeScript or Java file was handed in.");
  }
});

/** The files that an exercise's checks need. A scratch file is not among them. */
function filesOf(context: Context, exercise: Exercise): FileOutline[] {
  const scope = scopeOf(context, exercise);
  const { runner } = scope;
  if (!runner) return [];
  const { outlines } = runner;
  const named = outlines.filter((file) => isNamedFor(exercise, file));
  if (exercise.program || context.choices?.has(exercise.id)) {
    const program = findProgramFile(scope);
    return program ? withUsedFiles(runner, program) : [];
  }
  // An exercise without a program is a function.
  const wanted = exercise.function ?? exercise.id;
  const mention = new RegExp(
    `\\b${wanted.replaceAll("$", "\\$").replaceAll("-", "_?")}\\s*[(=]`,
    "i",
  );
  const holders = outlines.filter((file) =>
    file.functions.some(({ name }) => idKey(name) === idKey(wanted)) ||
    (file.errors.length > 0 && mention.test(textOf(runner, file)))
  );
  const holder = holders.find((file) => named.includes(file)) ??
    holders.find(({ errors }) => errors.length === 0) ?? holders[0];
  return holder ? withUsedFiles(runner, holder) : named;
}

export const compiles: Check = handinCheck("compiles", "The code compiles", 0, (context) => {
  const files = new Set(runExercises(context).flatMap((exercise) => filesOf(context, exercise)));
  if (files.size === 0) review("There is no code for these exercises. Should there be?");
  const broken = [...files].filter(({ errors, missing }) => errors.length > 0 && !missing.length);
  // A file that uses a broken one repeats its errors.
  const errors = new Map(broken.flatMap(({ errors }) => errors).map((e) => [JSON.stringify(e), e]));
  const findings = [...errors.values()].map((error) => ({ ...error, severity: "error" as const }));
  if (findings.length > 0) {
    const names = [...new Set(findings.map(({ file }) => file))];
    const verb = names.length === 1 ? "does" : "do";
    fail(`${names.join(", ")} ${verb} not compile. Mend the first error, then try again.`, {
      findings,
    });
  }
  const doubt = [...files].find(({ doubt }) => doubt)?.doubt;
  if (doubt) review(doubt);
  const missing = new Set([...files].flatMap(({ missing }) => missing));
  if (missing.size > 0) {
    review(`The code needs ${[...missing].join(", ")}. Supply it with --support and grade again.`);
  }
});
