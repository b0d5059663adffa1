/** Describes a starter's sources from the solution's signatures and comments. No body is read. */

import { atomsOf, type Case } from "../checks/functions/expected.ts";
import { nameKey } from "../intake/names.ts";
import type { ValueType } from "../runners/outline.ts";
import type { Runner, Value } from "../runners/runner.ts";
import type { FileStub, FunctionStub, StubType } from "../runners/stubs.ts";
import type { Assignment } from "./assignment.ts";
import type { ExerciseSpec, FunctionSpec, ProgramSpec } from "./exercises.ts";
import { filesIn } from "./folder.ts";
import { describeCase, type FunctionAnswers } from "./function_oracle.ts";
import { drawInputs } from "./inputs.ts";
import { programFile, SolutionRuns } from "./program_runs.ts";
import { openSolution, type SolutionOptions } from "./solution.ts";
import {
  commentAbove,
  functionFor,
  functionsOf,
  type SolutionFunction,
} from "./solution_functions.ts";
import { asType } from "./type_inputs.ts";

/** What a program's run looked like, for the README. */
export interface ProgramExample {
  exercise: string;
  screen: string;
}

/** The written type, with what it leaves open settled by the values that were seen. */
function typeFor(written: ValueType | undefined, seen: Value[]): StubType {
  const rows = seen.filter((value) => Array.isArray(value));
  if (typeof written === "object") return { ...written, item: typeFor(written.item, rows.flat()) };
  if (written && written !== "number") return written;
  if (rows.length > 0) return { item: typeFor(undefined, rows.flat()), growable: false };
  if (typeof seen[0] === "boolean") return "boolean";
  if (typeof seen[0] === "string") return "string";
  const numbers = atomsOf(seen).filter((value) => typeof value === "number");
  if (numbers.length > 0 && numbers.every((number) => number === (number | 0))) return "int";
  return numbers.length > 0 && numbers.every(Number.isInteger) ? "long" : "double";
}

function stubOf({ outline, parameters, comment }: SolutionFunction, cases: Case[]): FunctionStub {
  const values = cases.map(({ value }) => value).filter((value) => value !== null);
  const isVoid = outline.returns === "void" || !outline.returns && values.length === 0;
  return {
    name: outline.name,
    parameters: parameters.map(({ name, type }, at) => ({
      name: name.replaceAll(", ", "_"),
      type: typeFor(type, cases.flatMap(({ args, left = args }) => [args[at], left[at]])),
    })),
    returns: isVoid ? "void" : typeFor(outline.returns as ValueType | undefined, values),
    comment,
  };
}

/** A function's stub, whose comment ends with what the solution makes of its `examples`. */
function exerciseStub(
  spec: FunctionSpec,
  answers: FunctionAnswers,
  solution: Runner,
): FunctionStub {
  const found = functionFor(spec, solution);
  const stub = stubOf(found, answers.groups.flatMap(({ cases }) => cases));
  const shown = spec.examples.flatMap((example) => {
    const made = answers.groups[0].cases.findLast(({ args }) =>
      found.parameters.every(({ name, type }, at) =>
        !Object.hasOwn(example, name) ||
        JSON.stringify(asType(example[name], type)) === JSON.stringify(args[at])
      )
    );
    return made ? [`Example: ${describeCase(answers, made)}.`] : [];
  });
  const gap = stub.comment.length > 0 && shown.length > 0 ? [""] : [];
  return { ...stub, comment: [...stub.comment, ...gap, ...shown] };
}

const fileOf = (solution: Runner, name: string): number =>
  solution.outlines.findIndex(({ path }) => nameKey(path) === nameKey(`${name}.x`));

/** The comment above a program's `main`, or else above its class, or at the top of its file. */
function programComment(solution: Runner, name: string): string[] {
  const index = fileOf(solution, name);
  if (index < 0) return [];
  const [file, { text }] = [solution.outlines[index], solution.sources[index]];
  const main = file.functions.find(({ name }) => name === "main");
  const opening = /^\s*(?:\/\*[^]*?\*\/\n|(?:\/\/.*\n)+)(?=\n)/.exec(text)?.[0] ?? "";
  const lines = [main?.line, file.types[0]?.line, opening.split("\n").length];
  return lines.map((line) => line ? commentAbove(file, text, line) : [])
    .find(({ length }) => length > 0) ?? [];
}

async function programExamples(spec: ProgramSpec, solution: Runner): Promise<ProgramExample[]> {
  if (spec.examples.length === 0) return [];
  const runs = new SolutionRuns(solution, programFile(solution, spec.name), spec.inputs);
  const rest = drawInputs(spec.inputs, 9).at(-1);
  const attempts = await runs.run(spec.examples.map((one) => runs.typedFor({ ...rest, ...one })));
  return attempts.filter((attempt) => attempt !== null).map(({ dialogue }) => ({
    exercise: spec.id,
    screen: dialogue.transcript.map(({ from, text }) => from === "player" ? `${text}\n` : text)
      .join("").trimEnd(),
  }));
}

/** The functions that a style rule wants called. They are part of the task, and so no secret. */
function calledFunctions({ style }: ExerciseSpec, file: string, solution: Runner): FunctionStub[] {
  const names = style.flatMap(({ calls = [], from }) => from ? [from, ...calls] : calls);
  return functionsOf(solution)
    .filter(({ ref }) => names.includes(ref.name) && nameKey(ref.file) === nameKey(`${file}.x`))
    .filter(({ parameters }) => parameters.every(({ type }) => type))
    .map((found) => stubOf(found, []));
}

export async function stubsOf(
  assignment: Assignment,
  options: SolutionOptions,
): Promise<{ files: FileStub[]; examples: ProgramExample[] }> {
  const studies = await assignment.studies();
  const hasSolution = filesIn(assignment, "solution").length > 0;
  const solution = hasSolution ? await openSolution(assignment, options) : null;
  const files = new Map<string, FileStub>();
  const examples: ProgramExample[] = [];
  const called = new Map<FileStub, FunctionStub[]>();
  try {
    for (const [index, spec] of assignment.spec.exercises.entries()) {
      const name = assignment.exercises[index].file;
      if (name === null) continue;
      const file = files.get(name) ?? { name, functions: [] };
      files.set(name, file);
      if (spec.program) file.program = solution ? programComment(solution, name) : [];
      if (!solution) continue;
      if (spec.program) examples.push(...await programExamples(spec.program, solution));
      if (spec.function) {
        const answers = studies[spec.id].answers as FunctionAnswers;
        file.functions.push(exerciseStub(spec.function, answers, solution));
      }
      called.set(file, [...called.get(file) ?? [], ...calledFunctions(spec, name, solution)]);
    }
  } finally {
    await solution?.close();
  }
  for (const file of files.values()) {
    file.functions = [...file.functions, ...called.get(file) ?? []]
      .filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at);
  }
  return { files: [...files.values()], examples };
}
