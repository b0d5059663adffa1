/** The grader, for scripts and notebooks. */

import { type GradeOptions, gradeSubmission } from "./grade.ts";
import { readSubmission } from "./intake/read.ts";
import type { Report } from "./core/report.ts";

export type { GradeOptions } from "./grade.ts";
export type { CheckResult, Report } from "./core/report.ts";

/** Grades the submission at a path: a folder, a file or a zip. */
export async function checkSubmission(
  assignment: string,
  path: string,
  options: GradeOptions = {},
): Promise<Report> {
  return await gradeSubmission(assignment, await readSubmission(path), options);
}
