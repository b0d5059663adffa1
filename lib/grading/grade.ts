/** Submission -> runner -> checks -> Report. */

import { type HandIn, openHandIn, type Task } from "./checks/hand_in.ts";
import type { Outcome } from "./checks/run_checks.ts";
import { requireDeno } from "./core/deno_version.ts";
import { Facts, type Told } from "./core/facts.ts";
import type { Submission, SubmittedFile } from "./intake/submission.ts";
import {
  type CheckKind,
  type CheckResult,
  GRADER_VERSION,
  type Report,
  totals,
} from "./core/report.ts";
import { withNeededCode } from "./runners/needed_code.ts";
import type { Assignment } from "./spec/assignment.ts";
import { withChecks } from "./spec/find.ts";
import { type AssignmentFolder, supportOf } from "./spec/folder.ts";
import { fullId, pointsOf, type Rubric, selectExercises } from "./spec/rubric.ts";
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
  /** Runs Java without its sandbox. */
  unsandboxed?: boolean;
  /** Keeps what only a marker needs: written answers worth no points, `replay` and `fact`. */
  forMarking?: boolean;
  /** For marking: what a person has said that words mean. */
  told?: Told;
}

function resultsOf(
  { exercise, checks }: Task,
  outcomes: Outcome[],
  points: Map<string, number>,
  facts?: Facts,
): CheckResult[] {
  return checks.flatMap((check, index): CheckResult[] => {
    const { status, message, transcript, findings, replay } = outcomes[index];
    const fact = status === "review" && facts?.behind(outcomes[index]);
    const id = fullId(exercise, check);
    const maxScore = points.get(id)!;
    // Nothing worth no points waits for a person.
    if (maxScore === 0 && status === "review" && !(facts && check.kind === "written")) {
      return [];
    }
    return [{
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
      ...facts && replay && { replay },
      ...fact && { fact },
      ...check.hidden && { hidden: { hint: check.hint ?? "" } },
    }];
  });
}

/** Grades a hand-in that is already open. */
export async function gradeHandIn(
  assignment: Assignment,
  submission: Submission,
  handIn: HandIn,
  { only, kinds, seed = DEFAULT_SEED, rubric, forMarking, told }: GradeOptions,
): Promise<Report> {
  const graded = selectExercises(assignment, only);
  const points = pointsOf(assignment, rubric);
  const tasks = [null, ...graded].map((exercise) => ({
    exercise,
    checks: (exercise?.checks ?? assignment.handin).filter(({ kind }) =>
      kinds?.includes(kind) ?? true
    ),
  }));
  // A solution that cannot run stops the grading, whatever the student handed in.
  await assignment.studies();
  const setting = { graded, exercises: assignment.exercises, seed, gradeScale: rubric?.gradeScale };
  const facts = forMarking ? new Facts(told) : undefined;
  const grade = () => handIn.grade(tasks, setting);
  const { language, notes, outcomes } = await (facts?.during(grade) ?? grade());
  const checks = tasks.flatMap((task, index) => resultsOf(task, outcomes[index], points, facts));
  return {
    version: 1,
    assignment: assignment.id,
    submission: submission.id,
    language,
    fingerprint: submission.fingerprint,
    grader: GRADER_VERSION,
    seed,
    notes: [...submission.notes, ...notes],
    late: submission.late,
    ...totals(checks),
    checks: trimEvidence(checks),
  };
}

const isLoaded = (folder: AssignmentFolder): folder is Assignment => "exercises" in folder;

/**
 * Grades one submission. Given only a folder, it makes the checks while the student's code starts.
 * Throws a `UsageError` for a bad folder, a wrong id or a missing tool.
 */
export async function gradeSubmission(
  given: Assignment | AssignmentFolder,
  handedIn: Submission,
  options: GradeOptions = {},
): Promise<Report> {
  requireDeno();
  const names = given.spec.exercises.flatMap(({ id, file }) => [id, file ?? ""]);
  const submission = withNeededCode(handedIn, names);
  const { support, unsandboxed = false } = options;
  const handIn = openHandIn(submission, { support: supportOf(given, support), unsandboxed });
  try {
    const assignment = isLoaded(given) ? given : await withChecks(given, options);
    return await gradeHandIn(assignment, submission, handIn, options);
  } finally {
    await handIn.close();
  }
}
