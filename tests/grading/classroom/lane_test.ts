import { assert, assertEquals, assertMatch } from "@std/assert";
import { Lane } from "../../../lib/grading/classroom/lane.ts";
import { submissionOf } from "../../../lib/grading/intake/read.ts";
import { findFolder } from "../../../lib/grading/spec/find.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { childrenOf, readProc, threadsOf } from "../../support/proc.ts";

testWithPermissions("a worker that is killed costs only the submission that it had", async () => {
  const folder = await findFolder("ex5-9");
  await using lane = new Lane(() => ({ folder, options: { only: ["is-square"] } }));
  const submission = submissionOf("ada", { "Methods.ts": "let unfinished;" });
  assert("report" in await lane.grade(submission));
  const [worker] = threadsOf(Deno.pid).flatMap(childrenOf)
    .filter((pid) => readProc(`${pid}/cmdline`).includes("worker.ts"));
  const doomed = lane.grade(submission);
  // The lane has sent it by the time that this turn comes.
  await Promise.resolve();
  Deno.kill(worker, "SIGKILL");
  assertMatch(JSON.stringify(await doomed), /The grader failed.*SIGKILL/);
  assertEquals(Object.keys(await lane.grade(submission)), ["report"]);
});
