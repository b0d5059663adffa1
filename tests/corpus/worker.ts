/** Grades the trials that `runTrials` sends, one at a time. */

import { messageOf } from "../../lib/grading/core/errors.ts";
import { gradeSubmission } from "../../lib/grading/grade.ts";
import type { CheckResult } from "../../lib/grading/core/report.ts";
import { closeRunners } from "../../lib/grading/runners/mod.ts";
import { ASSIGNMENT_OF } from "./corpus.ts";
import type { Reply, Trial } from "./trials.ts";

async function grade({ sample: { exercise, submission }, seed }: Trial): Promise<CheckResult[]> {
  const { checks } = await gradeSubmission(ASSIGNMENT_OF[exercise], submission, {
    only: [exercise],
    seed,
    kinds: ["behaviour", "style"],
  });
  if (!checks.some(({ kind }) => kind === "behaviour")) throw new Error("No behaviour check ran.");
  // Nobody reads the dialogue of a pass, and a full run would hold a great many.
  return checks.map((check) => check.status === "passed" ? { ...check, transcript: [] } : check);
}

async function replyTo(trial: Trial | null): Promise<Reply> {
  let reply: Reply = { checks: [] };
  try {
    if (trial) return { checks: await grade(trial) };
  } catch (error) {
    reply = { problem: messageOf(error) };
  }
  await closeRunners();
  return reply;
}

// Seen from inside, a worker's scope sends and receives as the worker does from outside.
const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
scope.onmessage = async ({ data }) => scope.postMessage(await replyTo(data));
