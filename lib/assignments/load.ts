/** Loads one assignment's checks, and none of the others', so that `labs check` starts quickly. */

import type { Assignment, Exercise } from "../grading/checks/check.ts";
import { resolveId } from "../grading/core/ids.ts";

/** Each has a folder here, whose `mod.ts` exports it as `assignment`. */
export const ASSIGNMENT_IDS = ["lab07", "coinstrip", "ex5-9"];

export function resolveAssignment(name: string): string {
  return resolveId("assignment", name, ASSIGNMENT_IDS);
}

export async function loadAssignment(name: string): Promise<Assignment> {
  return (await import(`./${resolveAssignment(name).replace("-", "_")}/mod.ts`)).assignment;
}

/** The exercises that `--only` names, in the handout's order; all of them if it names none. */
export function selectExercises({ id, exercises }: Assignment, only: string[] = []): Exercise[] {
  const ids = exercises.map(({ id }) => id);
  const wanted = only.map((name) => resolveId(`exercise of ${id} called`, name, ids));
  return exercises.filter(({ id }) => wanted.length === 0 || wanted.includes(id));
}
