/** The grader, for scripts and notebooks. */

import { type GradeOptions, gradeSubmission } from "./grade.ts";
import { readSubmission } from "./intake/read.ts";
import type { Report } from "./core/report.ts";
import { findFolder } from "./spec/find.ts";

export type { GradeOptions } from "./grade.ts";
export type { CheckResult, Report } from "./core/report.ts";

/**
 * Grades the submission at a path: a folder, a file or a zip. The assignment is a built-in one's
 * id, or the path of a folder with an `assignment.yaml`. The report holds hidden checks in full.
 */
export async function checkSubmission(
  assignment: string,
  path: string,
  options: GradeOptions = {},
): Promise<Report> {
  return await gradeSubmission(await findFolder(assignment), await readSubmission(path), options);
}
