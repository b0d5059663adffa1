import { assertEquals, assertMatch } from "@std/assert";
import { checkSubmission } from "../../lib/grading/mod.ts";
import { testWithPermissions } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import type { FaultName } from "./faults.ts";
import { faultySubmission, SITES } from "./submissions.ts";

async function verdicts(exercise: "coin-strip" | "pile-nim", fault: FaultName) {
  const files = faultySubmission({ language: "typescript", exercise, moment: "bad-input", fault });
  using dir = scratch(files);
  const { checks } = await checkSubmission(SITES[exercise].assignment, dir.path(), {
    only: [exercise],
  });
  return (id: string) => checks.find((check) => check.id === `${exercise}/${id}`)!;
}

for (const fault of ["flood", "loop"] as const) {
  testWithPermissions(`a ${fault} at an illegal move leaves CoinStrip its legal play`, async () => {
    const check = await verdicts("coin-strip", fault);
    const statuses = ["legal-moves", "three-coins", "winner", "keeps-asking"].map((id) =>
      check(id).status
    );
    assertEquals(statuses, ["passed", "passed", "passed", "failed"]);
  });
}

testWithPermissions("a loop that fills the memory is told so in every check", async () => {
  const check = await verdicts("pile-nim", "heap");
  for (const id of ["rejects-zero", "rejects-empty-pile"]) {
    assertMatch(check(id).message, /more memory/);
  }
});
