import { assertEquals, assertThrows } from "@std/assert";
import { ASSIGNMENTS } from "../support/assignments.ts";
import { check } from "../../lib/grading/checks/check.ts";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { idKey } from "../../lib/grading/core/ids.ts";
import { checkIds, pointsOf } from "../../lib/grading/spec/rubric.ts";
import { testWithPermissions } from "../support/needs.ts";

const checks = ["one", "two", "three"].map((id) => check(id, id, 1, () => {}));
const lab = {
  id: "lab",
  exercises: [{ id: "pile-nim", title: "Nim", points: 10, file: null, solution: "", checks }],
  handin: [],
};

const shares = (points: Record<string, number>): number[] => [
  ...pointsOf(lab, { version: 1, points }).values(),
];

Deno.test("pointsOf shares an exercise's points to the hundredth, with none lost", () => {
  assertEquals(shares({}), [3.33, 3.34, 3.33]);
  assertEquals(shares({ Pile_Nim: 6 }), [2, 2, 2]);
});

Deno.test("pointsOf sets a check, and shares the rest only if a total is given", () => {
  assertEquals(shares({ "pile-nim/one": 0 }), [0, 3.34, 3.33]);
  assertEquals(shares({ "pile-nim": 10, "pile-nim/one": 0 }), [0, 5, 5]);
});

Deno.test("pointsOf refuses an unknown id, a repeat, and sums that cannot be", () => {
  assertThrows(() => shares({ "pile-nim/thre": 1 }), UsageError, 'mean "pile-nim/three"');
  assertThrows(() => shares({ "pile-nim": 1, pilenim: 2 }), UsageError, "twice");
  assertThrows(() => shares({ "pile-nim": 1, "pile-nim/one": 2 }), UsageError, "add up to 2");
});

testWithPermissions("every assignment is out of 100, and its checks' ids differ", () => {
  for (const assignment of ASSIGNMENTS) {
    const total = [...pointsOf(assignment).values()].reduce((sum, points) => sum + points);
    assertEquals(Math.round(total * 100), 10_000);
    const ids = checkIds(assignment).map(idKey);
    assertEquals(new Set(ids).size, ids.length);
  }
});
