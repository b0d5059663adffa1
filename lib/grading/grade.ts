/** Submission -> runner -> checks -> Report. */

import { loadAssignment, selectExercises } from "../assignments/load.ts";
import { type Assignment, type Check, Verdict } from "./checks/check.ts";
import { type Context, createContext, type Setting } from "./checks/context.ts";
import { messageOf, UsageError } from "./core/errors.ts";
import type { Submission, SubmittedFile } from "./intake/submission.ts";
import {
  type CheckKind,
  type CheckResult,
  GRADER_VERSION,
  type Report,
  totals,
} from "./core/report.ts";
import { fullId, pointsOf, type Rubric } from "./spec/rubric.ts";
import { openRunner } from "./runners/mod.ts";
import { trimEvidence } from "./core/trim.ts";

export const DEFAULT_SEED = 1;

export interface GradeOptions {
  /** Only these exercises. */
  only?: string[];
  /** Only checks of these kinds. */
  kinds?: CheckKind[];
  /** For the grader's own random choices. */
  seed?: number;
  rubric?: Rubric;
  /** The course's own source files and jars. */
  support?: SubmittedFile[];
  /** Runs Java without bubblewrap. */
  unsandboxed?: boolean;
}

type Outcome = Pick<CheckResult, "status" | "message" | "transcript" | "findings">;

async function judge(check: Check, context: Context): Promise<Outcome> {
  const none = { transcript: [], findings: [] };
  try {
    return { status: "passed", message: "", ...none, ...(await check.run(context) ?? {}) };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (error instanceof Verdict) {
      return { status: error.status, message: error.message, ...none, ...error.evidence };
    }
    const message = `The grader failed here, through no fault of the student: ${messageOf(error)}`;
    return { status: "error", message, ...none };
  }
}

async function runChecks(
  { handin }: Assignment,
  setting: Setting,
  points: Map<string, number>,
  kinds?: CheckKind[],
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const exercise of [null, ...setting.graded]) {
    const context = createContext(setting, exercise);
    for (const check of exercise?.checks ?? handin) {
      if (kinds && !kinds.includes(check.kind)) continue;
      const id = fullId(exercise, check);
      const maxScore = points.get(id)!;
      const { status, message, transcript, findings } = await judge(check, context);
      // Nothing worth no points waits for a person.
      if (maxScore === 0 && status === "review") continue;
      results.push({
        id,
        exercise: exercise?.id ?? null,
        kind: check.kind,
        title: check.title,
        status,
        score: status === "passed" ? maxScore : 0,
        maxScore,
        message,
        transcript,
        findings,
        override: null,
      });
    }
  }
  return results;
}

/** Grades one submission. Throws a `UsageError` for a wrong id or a missing tool. */
export async function gradeSubmission(
  assignmentId: string,
  submission: Submission,
  options: GradeOptions = {},
): Promise<Report> {
  const { seed = DEFAULT_SEED, support = [], unsandboxed = false, rubric, kinds } = options;
  // The runner's processes start up while the checks load. Its errors wait until it is needed.
  const opening = openRunner(submission, { support, unsandboxed });
  const opened = opening.catch(() => null);
  try {
    const assignment = await loadAssignment(assignmentId);
    const graded = selectExercises(assignment, options.only);
    const points = pointsOf(assignment, rubric);
    const { runner, notes } = await opening;
    const [{ exercises }, gradeScale] = [assignment, rubric?.gradeScale];
    const given = { support, unsandboxed, seed, gradeScale };
    const setting = { ...given, submission, runner, graded, exercises };
    const checks = await runChecks(assignment, setting, points, kinds);
    return {
      version: 1,
      assignment: assignment.id,
      submission: submission.id,
      language: runner?.language ?? null,
      fingerprint: submission.fingerprint,
      grader: GRADER_VERSION,
      seed,
      notes: [...submission.notes, ...notes],
      late: submission.late,
      ...totals(checks),
      checks: trimEvidence(checks),
    };
  } finally {
    await (await opened)?.runner?.close();
  }
}
