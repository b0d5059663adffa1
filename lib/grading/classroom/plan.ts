/** What a class is graded on, and the report of a submission that could not be. */

import { findAssignment, selectExercises } from "../../assignments/mod.ts";
import type { Check, Exercise } from "../checks/check.ts";
import { DEFAULT_SEED, type GradeOptions } from "../grade.ts";
import {
  type CheckResult,
  GRADER_VERSION,
  type Report,
  roundPoints,
  totals,
} from "../core/report.ts";
import type { CheckSummary } from "../reports/summary.ts";
import { fullId, pointsOf } from "../spec/rubric.ts";
import { shorten } from "../core/trim.ts";
import { REFUSED } from "./overrides.ts";
import type { Plan } from "./store.ts";

/** Throws a `UsageError` for a wrong id or rubric, before anything is graded. */
export function planOf(assignmentId: string, { only, rubric }: GradeOptions): Plan {
  const assignment = findAssignment(assignmentId);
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

/** Why there is no grade: `review` when the hand-in is the cause, `error` when we are. */
export interface Refusal {
  status: "review" | "error";
  cause: string;
}

/** One check that holds all the points, so that they are pending and a person can give them. */
export function refusedReport(
  plan: Plan,
  work: Pick<Report, "submission" | "fingerprint" | "late">,
  { status, cause }: Refusal,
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
