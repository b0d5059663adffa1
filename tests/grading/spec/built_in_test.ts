import { assertEquals } from "@std/assert";
import { basename } from "node:path";
import type { Check, Exercise } from "../../../lib/grading/checks/check.ts";
import { isSource } from "../../../lib/grading/intake/entry.ts";
import { decodeText } from "../../../lib/grading/intake/text.ts";
import { filesIn } from "../../../lib/grading/spec/folder.ts";
import { fullId, pointsOf } from "../../../lib/grading/spec/rubric.ts";
import { ASSIGNMENTS } from "../../support/assignments.ts";
import { sample } from "../../support/class.ts";
import { testWithPermissions } from "../../support/needs.ts";
import released from "./released_checks.json" with { type: "json" };

testWithPermissions("the built-in folders keep the released ids, titles, points and order", () => {
  const listed = ASSIGNMENTS.map((assignment) => {
    const points = pointsOf(assignment);
    const row = (exercise: Exercise | null, check: Check): string => {
      const id = fullId(exercise, check);
      return [id, check.kind, points.get(id), check.title].join(" | ");
    };
    return [assignment.id, [
      assignment.title,
      ...assignment.handin.map((check) => row(null, check)),
      ...assignment.exercises.flatMap((exercise) => [
        [exercise.id, `${exercise.file}`, exercise.points, exercise.title, exercise.solution].join(
          " | ",
        ),
        ...exercise.checks.map((check) => row(exercise, check)),
      ]),
    ]];
  });
  assertEquals<unknown>(listed, Object.entries(released));
});

testWithPermissions("each built-in solution is the Java sample that earns full marks", () => {
  for (const assignment of ASSIGNMENTS) {
    const own = filesIn(assignment, "solution").map(({ path, bytes }) => [path, decodeText(bytes)]);
    const correct = Object.entries(sample(basename(assignment.folder), "java"));
    assertEquals(
      Object.fromEntries(own),
      Object.fromEntries(correct.filter(([name]) => isSource(name))),
    );
  }
});
