/** One core's share of a class: grades each submission that it is sent, one at a time. */

import { messageOf, UsageError } from "../core/errors.ts";
import { type GradeOptions, gradeSubmission } from "../grade.ts";
import type { Submission } from "../intake/submission.ts";
import type { Report } from "../core/report.ts";
import { closeRunners } from "../runners/mod.ts";

export type Request =
  | { kind: "open"; assignment: string; options: GradeOptions }
  | { kind: "grade"; submission: Submission }
  | { kind: "close" };

/** The report, or what kept the grader from making one. */
export type Outcome = { report: Report } | { problem: string };

const scope = globalThis as unknown as Pick<Worker, "onmessage" | "postMessage">;
let setting: Extract<Request, { kind: "open" }>;

async function grade(submission: Submission): Promise<Outcome> {
  try {
    return { report: await gradeSubmission(setting.assignment, submission, setting.options) };
  } catch (error) {
    const lead = error instanceof UsageError ? "" : "The grader failed: ";
    return { problem: lead + messageOf(error) };
  }
}

scope.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  if (data.kind === "open") setting = data;
  else if (data.kind === "grade") scope.postMessage(await grade(data.submission));
  else {
    await closeRunners();
    scope.postMessage(null);
  }
};
