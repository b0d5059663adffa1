/** Which exercises count, a teacher's own points, and how an exercise's points are shared among its checks. */

import type { Check, Exercise } from "../checks/check.ts";
import { UsageError } from "../core/errors.ts";
import { resolveId } from "../core/ids.ts";
import type { Assignment } from "./assignment.ts";

type Checklist = Pick<Assignment, "id" | "exercises" | "handin">;

export interface Rubric {
  version: 1;
  /** By exercise, which rescales it, or by check, which sets that check. */
  points?: Record<string, number>;
  /** Each letter's lowest mark, for an exercise that turns marks into grades. */
  gradeScale?: Record<string, number>;
}

/** The exercises that `--only` names, in the handout's order; all of them if it names none. */
export function selectExercises({ id, exercises }: Checklist, only: string[] = []): Exercise[] {
  const ids = exercises.map(({ id }) => id);
  const wanted = only.map((name) => resolveId(`exercise of ${id} called`, name, ids));
  return exercises.filter(({ id }) => wanted.length === 0 || wanted.includes(id));
}

/** A check's id in a report. */
export function fullId(exercise: Exercise | null, check: Check): string {
  return `${exercise?.id ?? "handin"}/${check.id}`;
}

/** The ids of all the checks of an assignment. */
export function checkIds({ exercises, handin }: Checklist): string[] {
  return [
    ...handin.map((check) => fullId(null, check)),
    ...exercises.flatMap((exercise) => exercise.checks.map((check) => fullId(exercise, check))),
  ];
}

/** Whole hundredths in proportion to the weights, which add up to the total exactly. */
function shareOut(total: number, weights: number[]): number[] {
  const sum = weights.reduce((a, b) => a + b, 0);
  let weightSoFar = 0;
  let given = 0;
  return weights.map((weight) => {
    weightSoFar += weight;
    const share = Math.round(total * 100 * weightSoFar / sum) - given;
    given += share;
    return share / 100;
  });
}

/**
 * The points of every check, by id. A check that the rubric sets has just those points. Where the
 * rubric also gives the exercise a total, the other checks share what is left of it; otherwise
 * they keep their usual points.
 */
export function pointsOf(assignment: Checklist, rubric?: Rubric): Map<string, number> {
  const ids = checkIds(assignment);
  const known = [...assignment.exercises.map(({ id }) => id), ...ids];
  const given = new Map<string, number>();
  for (const [spelling, points] of Object.entries(rubric?.points ?? {})) {
    const id = resolveId(`exercise or check of ${assignment.id} called`, spelling, known);
    if (given.has(id)) throw new UsageError(`The rubric gives points for "${id}" twice.`);
    given.set(id, points);
  }
  const points = new Map(ids.map((id) => [id, given.get(id) ?? 0]));
  for (const exercise of assignment.exercises) {
    const total = given.get(exercise.id);
    const isSet = (check: Check): boolean => given.has(fullId(exercise, check));
    const sharing = exercise.checks.filter((check) => total === undefined || !isSet(check));
    const set = exercise.checks.reduce((n, check) => n + points.get(fullId(exercise, check))!, 0);
    const left = total === undefined ? exercise.points : total - set;
    const weights = sharing.map(({ weight }) => weight);
    const takers = weights.some((weight) => weight > 0);
    if (left < -0.005 || (left > 0.005 && !takers)) {
      throw new UsageError(
        `The rubric gives "${exercise.id}" ${total} points, but its checks add up to ${set}.`,
      );
    }
    const shares = takers ? shareOut(Math.max(left, 0), weights) : weights;
    sharing.forEach((check, index) => {
      if (!isSet(check)) points.set(fullId(exercise, check), shares[index]);
    });
  }
  return points;
}
