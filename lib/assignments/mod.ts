/** All the assignments that can be graded. */

import type { Assignment } from "../grading/checks/check.ts";
import { ASSIGNMENT_IDS, loadAssignment, resolveAssignment } from "./load.ts";

export { selectExercises } from "./load.ts";

export const ASSIGNMENTS: Assignment[] = await Promise.all(ASSIGNMENT_IDS.map(loadAssignment));

export function findAssignment(name: string): Assignment {
  return ASSIGNMENTS[ASSIGNMENT_IDS.indexOf(resolveAssignment(name))];
}
