/** One core's share of a class: grades each submission that it is sent, one at a time. */

import process from "node:process";
import { messageOf, UsageError } from "../core/errors.ts";
import { type GradeOptions, gradeSubmission } from "../grade.ts";
import type { Submission } from "../intake/submission.ts";
import type { Report } from "../core/report.ts";
import { closeRunners } from "../runners/mod.ts";
import { type Assignment, assignmentOf } from "../spec/assignment.ts";
import type { AssignmentFolder } from "../spec/folder.ts";

export interface Setting {
  folder: AssignmentFolder;
  options: GradeOptions;
}

export type Request =
  | { kind: "open" } & Setting
  | { kind: "grade"; submission: Submission; changes?: GradeOptions }
  | { kind: "close" };

/** The report, or what kept the grader from making one. */
export type Outcome = { report: Report } | { problem: string };

let setting: Setting;
let assignment: Assignment | undefined;

async function grade(submission: Submission, changes?: GradeOptions): Promise<Outcome> {
  try {
    assignment ??= await assignmentOf(setting.folder, setting.options);
    return {
      report: await gradeSubmission(assignment, submission, { ...setting.options, ...changes }),
    };
  } catch (error) {
    const lead = error instanceof UsageError ? "" : "The grader failed: ";
    return { problem: lead + messageOf(error) };
  }
}

process.on("message", async (request: Request): Promise<void> => {
  if (request.kind === "open") setting = request;
  else if (request.kind === "grade") {
    process.send!(await grade(request.submission, request.changes));
  } else {
    await closeRunners();
    Deno.exit(0);
  }
});
// Ctrl-C is for `labs grade` to handle. When that is gone, so is this.
Deno.addSignalListener("SIGINT", () => {});
process.on("disconnect", () => Deno.exit(1));
// A parent that is killed with a report unread breaks the channel, and no "disconnect" comes.
const parent = Deno.ppid;
setInterval(() => Deno.ppid === parent || Deno.exit(1), 1000);
