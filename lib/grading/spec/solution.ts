/** The teacher's solution: it runs as a student's code does, once, and its answers are kept. */

import { join } from "node:path";
import { UsageError } from "../core/errors.ts";
import { fingerprintOf, submissionOf } from "../intake/read.ts";
import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { openRunner } from "../runners/mod.ts";
import type { Runner } from "../runners/runner.ts";
import { kept } from "./cache.ts";
import type { ExerciseSpec, FunctionSpec, Oracle, Study } from "./exercises.ts";
import { type AssignmentFolder, filesIn, SPEC_FILE, supportOf } from "./folder.ts";
import { digest, graderIdentity } from "./grader_identity.ts";

export interface SolutionOptions {
  /** The course's own source files and jars, beside those of the folder's `support/`. */
  support?: SubmittedFile[];
  /** Runs Java without bubblewrap. */
  unsandboxed?: boolean;
}

/** An exercise's oracle, with the spec that it takes. */
export interface OracleUse {
  oracle: Oracle<FunctionSpec, unknown>;
  spec: FunctionSpec;
}

/** Whether an exercise's checks come from the solution's answers. */
export function hasOracle(exercise: ExerciseSpec): boolean {
  return Boolean(exercise.function) || Object.keys(exercise.program?.inputs ?? {}).length > 0;
}

/** For an exercise that `hasOracle`. Each oracle is loaded only if it is needed. */
export async function oracleOf(exercise: ExerciseSpec): Promise<OracleUse> {
  return exercise.function
    ? {
      oracle: (await import("./function_oracle.ts")).functionOracle,
      spec: exercise.function,
    }
    : { oracle: (await import("./program_oracle.ts")).programOracle, spec: exercise.program! };
}

/** A mistake in the folder, told at a line of its `assignment.yaml`. */
export function mistakeAt({ folder }: AssignmentFolder, line: number, mistake: string): UsageError {
  return new UsageError(`${join(folder, SPEC_FILE)}, line ${line}: ${mistake}`);
}

/** `solution/`, as though a student had handed it in. */
export function solutionOf(folder: AssignmentFolder): Submission {
  const files = filesIn(folder, "solution").map(({ path, bytes }) => [path, bytes]);
  return submissionOf("solution", Object.fromEntries(files));
}

/** The solution's runner, which the caller must close. */
export async function openSolution(
  folder: AssignmentFolder,
  { support, unsandboxed = false }: SolutionOptions = {},
): Promise<Runner> {
  const options = { support: supportOf(folder, support), unsandboxed };
  const { runner } = await openRunner(solutionOf(folder), options);
  if (runner) return runner;
  throw new UsageError(`${join(folder.folder, "solution")} has no Java or TypeScript file.`);
}

async function studyAll(
  folder: AssignmentFolder,
  options: SolutionOptions,
): Promise<Record<string, Study<unknown>>> {
  const studies: Record<string, Study<unknown>> = {};
  const runner = await openSolution(folder, options);
  try {
    for (const exercise of folder.spec.exercises.filter(hasOracle)) {
      const { oracle, spec } = await oracleOf(exercise);
      studies[exercise.id] = await oracle.study(spec, runner).catch((error) => {
        throw error instanceof UsageError ? mistakeAt(folder, exercise.line, error.message) : error;
      });
    }
  } finally {
    await runner.close();
  }
  return studies;
}

/** What was learnt from the solution, by the id of each exercise that `hasOracle`. */
export async function studiesOf(
  folder: AssignmentFolder,
  options: SolutionOptions = {},
): Promise<Record<string, Study<unknown>>> {
  if (!folder.spec.exercises.some(hasOracle)) return {};
  const key = digest([folder.hash, graderIdentity(), fingerprintOf(options.support ?? [])]);
  return await kept(`answers-${key}`, () => studyAll(folder, options));
}
