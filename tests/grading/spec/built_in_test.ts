import { assertEquals } from "@std/assert";
import type { Check, Exercise } from "../../../lib/grading/checks/check.ts";
import { fullId, pointsOf } from "../../../lib/grading/spec/rubric.ts";
import { ASSIGNMENTS } from "../../support/assignments.ts";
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
