/** Runs one check, or any other work, on a submission made of a few texts. */

import { ASSIGNMENTS } from "../support/assignments.ts";
import type { Check } from "../../lib/grading/checks/check.ts";
import { judge } from "../../lib/grading/checks/run_checks.ts";
import { type Context, createContext } from "../../lib/grading/checks/context.ts";
import { submissionOf } from "../../lib/grading/intake/read.ts";
import type { CheckResult } from "../../lib/grading/core/report.ts";
import { closeRunners, openRunner } from "../../lib/grading/runners/mod.ts";

export type Files = Record<string, string | Uint8Array>;

export type Outcome = Pick<CheckResult, "status" | "message" | "findings">;

export async function withContext<T>(
  exerciseId: string,
  files: Files,
  work: (context: Context) => T | Promise<T>,
  supportFiles: Files = {},
): Promise<T> {
  const { exercises } = ASSIGNMENTS.find(({ exercises }) =>
    exercises.some(({ id }) => id === exerciseId)
  )!;
  const submission = submissionOf("ada", files);
  const options = { support: submissionOf("course", supportFiles).files, unsandboxed: false };
  const { runner } = await openRunner(submission, options);
  const setting = { ...options, submission, runner, exercises, graded: exercises, seed: 1 };
  try {
    return await work(createContext(setting, exercises.find(({ id }) => id === exerciseId)!));
  } finally {
    await runner?.close();
    await closeRunners();
  }
}

/** The check with this id, of whichever exercise it is run for. */
export function checkCalled(id: string): Pick<Check, "run"> {
  return {
    run: (context) => context.exercise!.checks.find((check) => check.id === id)!.run(context),
  };
}

export function runCheck(
  check: Pick<Check, "run">,
  exerciseId: string,
  files: Files,
  supportFiles?: Files,
): Promise<Outcome> {
  return withContext(exerciseId, files, async (context): Promise<Outcome> => {
    const { status, message, findings } = await judge(check, context);
    return { status, message, findings };
  }, supportFiles);
}

/** A file of one of the sample submissions: `correct/lab07/Nim.ts`. */
export function sample(path: string): string {
  return Deno.readTextFileSync(new URL(`../../examples/submissions/${path}`, import.meta.url));
}
