import { assert, assertEquals, assertRejects } from "@std/assert";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { gradeSubmission } from "../../lib/grading/grade.ts";
import { submissionOf } from "../../lib/grading/intake/read.ts";
import { findFolder } from "../../lib/grading/spec/find.ts";
import { builtIn } from "../support/assignments.ts";
import { testWithPermissions } from "../support/needs.ts";

const nothing = submissionOf("ada", {});

testWithPermissions(
  "gradeSubmission gives no points for no code, and holds written ones",
  async () => {
    const { language, score, maxScore, pending } = await gradeSubmission(
      await findFolder("EX5.9"),
      nothing,
    );
    assertEquals([language, score, maxScore, pending], [null, 0, 100, 12]);
  },
);

testWithPermissions(
  "gradeSubmission leaves out a question until a rubric gives it points",
  async () => {
    const only = ["nim-strategy"];
    const plain = await gradeSubmission(builtIn("lab07"), nothing, { only });
    assert(plain.checks.every(({ status }) => status !== "review"));
    const rubric = { version: 1 as const, points: { "nim-strategy": 5 } };
    const { maxScore, pending } = await gradeSubmission(builtIn("lab07"), nothing, {
      only,
      rubric,
    });
    assertEquals([maxScore, pending], [5, 5]);
  },
);

testWithPermissions("gradeSubmission refuses an exercise of another assignment", async () => {
  await assertRejects(
    () => gradeSubmission(builtIn("lab07"), nothing, { only: ["pascal"] }),
    UsageError,
  );
});
