/** The assignments that can be graded. */

import type { Assignment, Exercise } from "../check.ts";
import { resolveId } from "../ids.ts";
import { coinstrip } from "./coinstrip/mod.ts";
import { ex5_9 } from "./ex5_9/mod.ts";
import { lab07 } from "./lab07/mod.ts";

export const ASSIGNMENTS: Assignment[] = [lab07, coinstrip, ex5_9];

export function findAssignment(id: string): Assignment {
  const known = resolveId("assignment", id, ASSIGNMENTS.map(({ id }) => id));
  return ASSIGNMENTS.find(({ id }) => id === known)!;
}

/** The exercises that `--only` names, in the handout's order; all of them if it names none. */
export function selectExercises({ id, exercises }: Assignment, only: string[] = []): Exercise[] {
  const ids = exercises.map(({ id }) => id);
  const wanted = only.map((name) => resolveId(`exercise of ${id} called`, name, ids));
  return exercises.filter(({ id }) => wanted.length === 0 || wanted.includes(id));
}
