/** Grades the trials that `runTrials` sends, one at a time. */

import { dirname, join } from "node:path";
import { loadAssignment } from "../../../lib/grading/spec/find.ts";
import { openHandIn } from "../../../lib/grading/checks/hand_in.ts";
import { messageOf } from "../../../lib/grading/core/errors.ts";
import type { CheckKind } from "../../../lib/grading/core/report.ts";
import { gradeHandIn } from "../../../lib/grading/grade.ts";
import { readSubmission } from "../../../lib/grading/intake/read.ts";
import type { Submission, SubmittedFile } from "../../../lib/grading/intake/submission.ts";
import { closeRunners } from "../../../lib/grading/runners/mod.ts";
import { reuseRuns } from "./repeated_runs.ts";
import type { Trial, Verdict } from "./trials.ts";

// Seen from inside, a worker's scope sends and receives as the worker does from outside.
const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

const nextRound = reuseRuns();

/** Reads the files from a folder, as `labs check` does. Its name tells the grader nothing. */
async function handedIn(files: SubmittedFile[]): Promise<Submission> {
  const scratch = Deno.makeTempDirSync();
  try {
    for (const { path, bytes } of files) {
      Deno.mkdirSync(dirname(join(scratch, "sample", path)), { recursive: true });
      Deno.writeFileSync(join(scratch, "sample", path), bytes);
    }
    return await readSubmission(join(scratch, "sample"));
  } finally {
    Deno.removeSync(scratch, { recursive: true });
  }
}

/** Nobody reads the evidence for a pass, and a sweep would hold a great deal. */
function verdictOf({ id, kind, status, message, transcript }: Verdict): Verdict {
  const evidence = status === "passed" ? { message: "", transcript: [] } : { message, transcript };
  return { id, kind, status, ...evidence };
}

async function run({ sample: { files, ...sample }, seeds }: Trial): Promise<void> {
  const waiting = [...seeds];
  const report = (checks: Verdict[]): void =>
    scope.postMessage({ sample, seed: waiting.shift(), checks: checks.map(verdictOf) });
  try {
    const assignment = await loadAssignment(sample.assignment);
    const submission = await handedIn(files);
    const handIn = openHandIn(submission, { support: [], unsandboxed: false });
    try {
      for (const seed of seeds) {
        nextRound();
        const grade = async (kinds?: CheckKind[]): Promise<Verdict[]> =>
          (await gradeHandIn(assignment, submission, handIn, { only: sample.only, seed, kinds }))
            .checks;
        const withStyle = sample.tidy && seed === seeds[0];
        const checks = await grade(withStyle ? ["behaviour", "style"] : ["behaviour"]);
        // With no behaviour to grade, the other checks show whether a person was asked.
        report(checks.some(({ kind }) => kind === "behaviour") ? checks : await grade());
      }
    } finally {
      await handIn.close();
    }
  } catch (error) {
    const message = messageOf(error);
    while (waiting.length > 0) {
      report([{ id: "grader", kind: "behaviour", status: "error", message, transcript: [] }]);
    }
  }
}

scope.onmessage = async ({ data }: MessageEvent<Trial | null>) => {
  await (data ? run(data) : closeRunners());
  scope.postMessage(null);
};
