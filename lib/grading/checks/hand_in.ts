/** Opens a hand-in, and runs an assignment's checks on it. */

import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { openRunner } from "../runners/mod.ts";
import type { Language } from "../runners/runner.ts";
import type { Check, Exercise } from "./check.ts";
import type { Setting } from "./context.ts";
import { type Outcome, runChecks } from "./run_checks.ts";

/** The checks to run for one exercise, or with none, on the whole hand-in. */
export interface Task {
  exercise: Exercise | null;
  checks: Check[];
}

export interface Graded {
  /** Null when there is no code. */
  language: Language | null;
  notes: string[];
  /** For each task, the outcome of each check. */
  outcomes: Outcome[][];
}

export interface HandIn {
  /** May be called again, with another seed say. */
  grade(
    tasks: Task[],
    setting: Pick<Setting, "graded" | "exercises" | "seed" | "gradeScale">,
  ): Promise<Graded>;
  close(): Promise<void>;
}

/** Starts a hand-in's processes, so that they are ready once the checks have loaded. */
export function openHandIn(
  submission: Submission,
  options: { support: SubmittedFile[]; unsandboxed: boolean },
): HandIn {
  const opening = openRunner(submission, options);
  // Its errors wait until it is needed.
  const opened = opening.catch(() => null);
  return {
    async grade(tasks, given) {
      const { runner, notes } = await opening;
      const setting = { ...given, ...options, submission, runner };
      const outcomes: Outcome[][] = [];
      for (const { exercise, checks } of tasks) {
        outcomes.push(await runChecks(setting, exercise, checks));
      }
      return { language: runner?.language ?? null, notes, outcomes };
    },
    close: async () => await (await opened)?.runner?.close(),
  };
}
