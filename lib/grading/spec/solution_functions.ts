/** The functions of a teacher's solution: their parameters, their comments and their code. */

import { closest } from "fastest-levenshtein";
import { UsageError } from "../core/errors.ts";
import type { FileOutline, FunctionOutline, ParameterOutline } from "../runners/outline.ts";
import type { FunctionRef, Runner } from "../runners/runner.ts";
import type { FunctionSpec } from "./exercises.ts";

export interface SolutionFunction {
  ref: FunctionRef;
  outline: FunctionOutline;
  /** Those that a call gives a value for. */
  parameters: ParameterOutline[];
  /** The lines of the comment just above it, without the marks. */
  comment: string[];
  /** Its own source, then that of each function of the solution that it leads to. */
  code: string;
}

/** The lines of the comments that end just above a line, or above the annotations there. */
export function commentAbove(file: FileOutline, text: string, line: number): string[] {
  const lines = text.split("\n");
  const found: string[] = [];
  let top = line;
  while (/^\s*@/.test(lines[top - 2] ?? "")) top--;
  for (const comment of file.comments.toReversed()) {
    const parts = comment.text.split("\n");
    const standsAlone = /^\s*\/[/*]/.test(lines[comment.line - 1]);
    if (!standsAlone || comment.line + parts.length !== top) continue;
    found.unshift(...parts.map((part) => part.replace(/^\s*[*/]* ?/, "").trimEnd()));
    top = comment.line;
  }
  const whole = found.join("\n").trim();
  return whole ? whole.split("\n") : [];
}

/** The outlines of a function and of all that it leads to, by the names that are called. */
export function reachedFrom(
  solution: Runner,
  start: FunctionOutline[],
): { file: number; outline: FunctionOutline }[] {
  const all = solution.outlines.flatMap(({ functions }, file) =>
    functions.map((outline) => ({ file, outline }))
  );
  const found = new Set(all.filter(({ outline }) => start.includes(outline)));
  for (const { file, outline: { calls } } of found) {
    const { uses } = solution.outlines[file];
    for (const other of all) {
      const isNear = other.file === file || uses.includes(solution.outlines[other.file].path);
      if (isNear && calls.includes(other.outline.name)) found.add(other);
    }
  }
  return [...found];
}

export function functionsOf(solution: Runner): SolutionFunction[] {
  const lines = solution.sources.map(({ text }) => text.split("\n"));
  return solution.outlines.flatMap((file, index) =>
    file.functions.map((outline): SolutionFunction => ({
      ref: { file: file.path, line: outline.line, name: outline.name, owner: outline.owner },
      outline,
      parameters: outline.parameters.filter(({ name, optional, type }, at, all) =>
        (!optional || type) && all[at - 1]?.name !== name
      ),
      comment: commentAbove(file, solution.sources[index].text, outline.line),
      code: reachedFrom(solution, [outline])
        .flatMap(({ file, outline }) => lines[file].slice(outline.line - 1, outline.endLine))
        .join("\n"),
    }))
  );
}

/** Throws a `UsageError` unless a file of the solution can run. */
export function requireSound({ path, errors: [error], missing }: FileOutline): void {
  if (error) {
    throw new UsageError(
      `The solution does not compile. ${error.file}, line ${error.line}: ${error.message}`,
    );
  }
  if (missing.length > 0) {
    throw new UsageError(`The solution's ${path} needs ${missing.join(", ")}. Put it in support/.`);
  }
}

/** The function that an exercise is about. Of several, the one that has the inputs it names. */
export function functionFor(spec: FunctionSpec, solution: Runner): SolutionFunction {
  const all = functionsOf(solution);
  const named = [spec, ...spec.checks].flatMap(({ inputs, examples }) => [inputs, ...examples])
    .flatMap(Object.keys);
  const strayIn = ({ parameters }: SolutionFunction): string | undefined =>
    named.find((name) => !parameters.some((parameter) => parameter.name === name));
  const rank = (one: SolutionFunction): number =>
    2 * Number(strayIn(one) !== undefined) + Number(one.outline.isPrivate ?? false);
  const [found] = all.filter(({ ref }) => ref.name === spec.name).sort((a, b) => rank(a) - rank(b));
  if (!found) {
    solution.outlines.forEach(requireSound);
    const names = all.map(({ ref }) => ref.name);
    const advice = names.length > 0 ? ` Did you mean "${closest(spec.name, names)}"?` : "";
    throw new UsageError(`The solution has no function called ${spec.name}.${advice}`);
  }
  requireSound(solution.outlines.find(({ path }) => path === found.ref.file)!);
  const stray = strayIn(found);
  if (stray !== undefined) {
    const names = found.parameters.map(({ name }) => name).join(", ");
    throw new UsageError(`The solution's ${spec.name}(${names}) has no parameter "${stray}".`);
  }
  return found;
}
