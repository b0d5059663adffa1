/** Finds an exercise's functions and program in a submission, wherever the student put them. */

import { type Exercise, fail, review } from "./check.ts";
import type { Context } from "./context.ts";
import { nameKey } from "../intake/names.ts";
import { LANGUAGES, sourceName } from "../runners/languages.ts";
import type { FileOutline, FunctionOutline } from "../runners/outline.ts";
import type { FunctionRef, Runner } from "../runners/runner.ts";

/** The runner, or the check's failure when there is no code. */
export function runnerOf({ runner }: Context): Runner {
  return runner ?? fail("No TypeScript or Java file was handed in.");
}

/** The text of a source file. */
export function textOf(runner: Runner, file: FileOutline): string {
  return runner.sources[runner.outlines.indexOf(file)].text;
}

/** Whether a file bears the name that the handout, or our starter, gives the exercise. */
export const isNamedFor = (exercise: Exercise | null, file: FileOutline): boolean =>
  exercise?.file != null && nameKey(file.path) === nameKey(exercise.file);

/** Whether a file bears the name of another program of the assignment, as Nim2 does for Nim. */
export function belongsElsewhere({ exercise, exercises }: Context, file: FileOutline): boolean {
  return !isNamedFor(exercise, file) &&
    exercises.some((other) => other.program && isNamedFor(other, file));
}

/** A file, followed by all the submitted files that it uses, however indirectly. */
export function withUsedFiles(runner: Runner, file: FileOutline): FileOutline[] {
  const found = new Set([file]);
  for (const { uses } of found) {
    for (const other of runner.outlines) if (uses.includes(other.path)) found.add(other);
  }
  return [...found];
}

/** Ends the check unless the file can run. */
function requireRunnable(file: FileOutline): void {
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

function likeness({ program }: Exercise, runner: Runner, file: FileOutline): number {
  if (!program?.name || !program.clues) return 0;
  const text = withUsedFiles(runner, file).map((used) => textOf(runner, used)).join("\n");
  const clues = program.clues.filter((clue) => clue.test(text)).length;
  return (program.name.test(nameKey(file.path)) ? 2 : 0) + clues / program.clues.length;
}

/** The file that starts the exercise's program, whether or not it compiles. */
export function findProgramFile(context: Context): FileOutline | undefined {
  const { exercise, exercises, graded, runner } = context;
  if (!exercise || !runner) return undefined;
  const startable = runner.outlines.filter((file) => file.isProgram || file.errors.length > 0);
  const candidates = startable.filter((file) => !belongsElsewhere(context, file));
  const own = runner.outlines.filter((file) => isNamedFor(exercise, file));
  const named = own.find((file) => file.isProgram) ?? own[0];
  if (named) {
    if (startable.includes(named)) return named;
    return candidates.find((file) => withUsedFiles(runner, file).includes(named)) ?? named;
  }
  const fit = (file: FileOutline): number => likeness(exercise, runner, file);
  const rival = (file: FileOutline): number =>
    Math.max(...exercises.map((other) => other === exercise ? 0 : likeness(other, runner, file)));
  const best = candidates
    .filter((file) => fit(file) >= 0.5 && fit(file) >= rival(file))
    .sort((a, b) => fit(b) - fit(a))[0];
  const alone = graded.filter((other) => other.program).length === 1 && candidates.length === 1;
  return best ?? (alone && rival(candidates[0]) < 0.5 ? candidates[0] : undefined);
}

/** The exercise's program, ready to start. Otherwise the check ends, and says why. */
export function requireProgram(context: Context): FileOutline {
  const runner = runnerOf(context);
  const file = context.once(findProgramFile);
  if (!file) {
    const name = sourceName(runner.language, `${context.exercise?.file}`);
    const claimed = context.exercises.map((exercise) => findProgramFile({ ...context, exercise }));
    const strays = runner.outlines.filter((other) =>
      other.isProgram && !claimed.includes(other) &&
      !context.exercises.some((exercise) => isNamedFor(exercise, other)) &&
      !claimed.some((program) => program && withUsedFiles(runner, program).includes(other))
    );
    if (strays.length === 0) fail(`The program was not found. Hand it in as ${name}.`);
    review(
      `There is no ${name}. Is this exercise in ${strays.map(({ path }) => path).join(" or ")}? ` +
        "If so, rename that file and grade again.",
    );
  }
  requireRunnable(file);
  if (!file.isProgram) fail(LANGUAGES[runner.language].notAProgram(file.path));
  return file;
}

/** The exercise's own files first, the nearest to it leading, then those that may hold anything. */
function searchOrder(context: Context, runner: Runner): FileOutline[] {
  const program = context.once(findProgramFile);
  const own = runner.outlines.filter((file) => isNamedFor(context.exercise, file));
  const near = [...own, ...program ? [program] : []].flatMap((file) => withUsedFiles(runner, file));
  const rest = runner.outlines.toSorted((a, b) =>
    Number(belongsElsewhere(context, a)) - Number(belongsElsewhere(context, b)) ||
    // A broken draft must not hide the copy that works.
    Number(a.errors.length > 0) - Number(b.errors.length > 0)
  );
  // A twin in another exercise's program, like Nim2's `turn`, earns nothing for this one.
  const usable = (file: FileOutline): boolean =>
    !context.exercise?.program || !belongsElsewhere(context, file);
  return [...new Set([...near, ...rest.filter(usable)])];
}

const takes = ({ parameters }: FunctionOutline, count: number): boolean =>
  parameters.length >= count && parameters.filter(({ optional }) => !optional).length <= count;

/** The function with a handout's name and parameters. Otherwise the check ends, and says why. */
export function requireFunction(context: Context, name: string, parameters: string[]): FunctionRef {
  const runner = runnerOf(context);
  const files = searchOrder(context, runner);
  const signature = `${name}(${parameters.join(", ")})`;
  const loosely = (text: string): string => text.toLowerCase().replaceAll("_", "");
  const mention = new RegExp(`\\b${name}\\b`, "i");
  let misfit: { file: FileOutline; found: FunctionOutline } | undefined;
  for (const file of files) {
    const namesakes = file.functions
      .filter((found) => loosely(found.name) === loosely(name))
      .sort((a, b) => Number(b.name === name) - Number(a.name === name));
    const found = namesakes.find((found) => takes(found, parameters.length));
    const mentioned = file.functions.length === 0 && mention.test(textOf(runner, file));
    if (found || mentioned) requireRunnable(file);
    if (found) return { file: file.path, line: found.line, name: found.name, owner: found.owner };
    if (namesakes.length > 0) misfit ??= { file, found: namesakes[0] };
  }
  if (!misfit) {
    const unread = files.filter(({ functions }) => functions.length === 0);
    unread.filter((file) => isNamedFor(context.exercise, file)).forEach(requireRunnable);
    fail(`No function called ${name} was found. Write ${signature}.`);
  }
  const { file, found } = misfit;
  const message = `${found.name} takes (${found.parameters.map(({ name }) => name).join(", ")}), ` +
    `but the handout asks for ${signature}.`;
  const findings = [{ file: file.path, line: found.line, severity: "error" as const, message }];
  if (found.parameters.length < parameters.length) fail(message, { findings });
  review(`${message} Does it do the job with its extra parameters?`, { findings });
}
