/** What a class is graded on, and the report of a submission that could not be. */

import type { Check, Exercise, ModelAnswer } from "../checks/check.ts";
import { DEFAULT_SEED, type GradeOptions } from "../grade.ts";
import {
  type CheckResult,
  GRADER_VERSION,
  type Report,
  roundPoints,
  totals,
} from "../core/report.ts";
import type { CheckSummary } from "../reports/summary.ts";
import type { Assignment } from "../spec/assignment.ts";
import { fullId, pointsOf, selectExercises } from "../spec/rubric.ts";
import { shorten } from "../core/trim.ts";
import { REFUSED } from "./overrides.ts";
import type { Plan } from "./store.ts";

/** Throws a `UsageError` for a wrong id or rubric, before anything is graded. */
export function planOf(assignment: Assignment, { only, rubric }: GradeOptions): Plan {
  const graded = selectExercises(assignment, only);
  const points = pointsOf(assignment, rubric);
  const describe = (exercise: Exercise | null, check: Check): CheckSummary => ({
    id: fullId(exercise, check),
    exercise: exercise?.id ?? null,
    kind: check.kind,
    title: check.title,
    maxScore: points.get(fullId(exercise, check))!,
  });
  const checks = [
    ...assignment.handin.map((check) => describe(null, check)),
    ...graded.flatMap((exercise) => exercise.checks.map((check) => describe(exercise, check))),
  ];
  const sum = (some: CheckSummary[]): number =>
    roundPoints(some.reduce((total, { maxScore }) => total + maxScore, 0));
  const maxScore = sum(checks);
  const title = "The submission could not be graded";
  return {
    assignment: { id: assignment.id, title: assignment.title },
    maxScore,
    exercises: graded.map(({ id, title }) => (
      { id, title, maxScore: sum(checks.filter(({ exercise }) => exercise === id)) }
    )),
    checks: [{ id: REFUSED, exercise: null, kind: "handin", title, maxScore }, ...checks],
  };
}

/** The written questions and their model answers, by check. */
export function modelsOf({ exercises }: Assignment): Record<string, ModelAnswer> {
  return Object.fromEntries(
    exercises.flatMap((exercise) =>
      exercise.checks.flatMap((check) =>
        check.model ? [[fullId(exercise, check), check.model]] : []
      )
    ),
  );
}

/** Why there is no grade: `review` when the hand-in is the cause, `error` when we are. */
export interface Ungraded {
  status: "review" | "error";
  cause: string;
}

/** One check that holds all the points, so that they are pending and a person can give them. */
export function refusedReport(
  plan: Plan,
  work: Pick<Report, "submission" | "fingerprint" | "late">,
  { status, cause }: Ungraded,
  seed = DEFAULT_SEED,
): Report {
  const { maxScore, ...about } = plan.checks.find(({ id }) => id === REFUSED)!;
  const message = shorten(cause, 2000);
  const checks: CheckResult[] = [
    { ...about, status, score: 0, maxScore, message, transcript: [], findings: [], override: null },
  ];
  return {
    version: 1,
    assignment: plan.assignment.id,
    submission: work.submission,
    language: null,
    fingerprint: work.fingerprint,
    grader: GRADER_VERSION,
    seed,
    notes: [`Not graded. ${message}`],
    late: work.late,
    ...totals(checks),
    checks,
  };
}
