/** Submission -> runner -> checks -> Report. */

import { findAssignment, selectExercises } from "./assignments/mod.ts";
import { type Check, type Exercise, Verdict } from "./check.ts";
import { type Context, createContext } from "./context.ts";
import { messageOf, UsageError } from "./errors.ts";
import type { Submission, SubmittedFile } from "./intake/submission.ts";
import { type CheckKind, type CheckResult, GRADER_VERSION, type Report, totals } from "./report.ts";
import { fullId, pointsOf, type Rubric } from "./rubric.ts";
import { openRunner } from "./runners/mod.ts";
import { trimEvidence } from "./trim.ts";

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

/** Grades one submission. Throws a `UsageError` for a wrong id or a missing tool. */
export async function gradeSubmission(
  assignmentId: string,
  submission: Submission,
  options: GradeOptions = {},
): Promise<Report> {
  const { seed = DEFAULT_SEED, support = [], unsandboxed = false, rubric, kinds } = options;
  const assignment = findAssignment(assignmentId);
  const graded = selectExercises(assignment, options.only);
  const points = pointsOf(assignment, rubric);
  const { runner, notes } = await openRunner(submission, { support, unsandboxed });
  const { exercises } = assignment;
  const { gradeScale } = rubric ?? {};
  const setting = { submission, runner, graded, exercises, support, unsandboxed, seed, gradeScale };
  const groups: [Exercise | null, Check[]][] = [
    [null, assignment.handin],
    ...graded.map((exercise): [Exercise, Check[]] => [exercise, exercise.checks]),
  ];
  const checks: CheckResult[] = [];
  try {
    for (const [exercise, group] of groups) {
      const context = createContext(setting, exercise);
      for (const check of group.filter(({ kind }) => kinds?.includes(kind) ?? true)) {
        const id = fullId(exercise, check);
        const maxScore = points.get(id)!;
        const { status, message, transcript, findings } = await judge(check, context);
        // Nothing worth no points waits for a person.
        if (maxScore === 0 && status === "review") continue;
        checks.push({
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
  } finally {
    await runner?.close();
  }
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
}
