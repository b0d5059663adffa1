import { assertEquals } from "@std/assert";
import type { Status } from "../../../lib/grading/core/report.ts";
import { linesOf, remarksOn } from "./remarks.ts";
import type { Label } from "./samples.ts";
import { changesOf, figuresOf, meetsTargets } from "./tally.ts";
import type { Result, Verdict } from "./trials.ts";

/** The checks are called 0, 1, 2 and so on. */
function result(label: Partial<Label>, statuses: Status[], seed = 1, message = "Look."): Result {
  const sample = { name: "a", why: "Accepts 0.", fail: [], mayFail: [], ...label } as Label;
  const checks = statuses.map((status, index): Verdict => (
    { id: String(index), kind: "behaviour", status, message, transcript: [] }
  ));
  return { sample, seed, checks };
}

const headings = (one: Result): string[] => remarksOn(one).map(({ heading }) => heading);

Deno.test("remarksOn() holds a fault to its own checks", () => {
  const label = { fail: ["0", "1", "2", "9"], mayFail: ["3", "4"] };
  assertEquals(
    headings(result(label, ["failed", "review", "passed", "failed", "passed", "failed", "review"])),
    ["CAUGHT", "MISSED", "MISSED", "CAUGHT", "WRONG FAILURE", "REVIEW", "MISSED"],
  );
});

Deno.test("remarksOn() allows a case only the reviews that it lists", () => {
  const label = { fail: ["0"], allowReview: ["0", "1"] };
  assertEquals(
    headings(result(label, ["review", "review", "review", "error"])),
    ["REVIEW", "REVIEW", "NEEDLESS REVIEW", "ERROR"],
  );
  assertEquals(headings(result(label, [])), ["WRONG FAILURE"]);
});

Deno.test("figuresOf() counts a wrong verdict once, and a fault by its worst seed", () => {
  const figures = figuresOf([
    result({ name: "a" }, ["failed", "review"], 1),
    result({ name: "a" }, ["failed", "passed"], 2),
    result({ name: "b" }, ["passed", "passed", "passed", "passed"]),
    result({ name: "a#reviewed", fail: ["0"] }, ["failed"], 1),
    result({ name: "a#reviewed", fail: ["0"] }, ["review"], 2),
    result({ name: "a#passed", fail: ["0"] }, ["passed"]),
    result({ name: "a#untrue", fail: ["0"] }, ["failed"], 1, "Ben won."),
  ]);
  assertEquals(figures, {
    samples: 5,
    right: 1,
    wrongFailures: 1,
    missed: 2,
    falseStories: 1,
    reviewShare: 1 / 8,
    faultyReviewShare: 1 / 4,
    changedShare: 2 / 3,
    faults: { failed: 1, review: 1, passed: 1 },
  });
});

Deno.test("meetsTargets() lets 1% of verdicts change with the seed, and none be wrong", () => {
  const oneChangeIn = (count: number): Result[] =>
    (["review", "passed"] as const)
      .map((status, index) => result({}, [status, ...Array(count - 1).fill("passed")], index + 1));
  assertEquals(meetsTargets(oneChangeIn(100)), true);
  assertEquals(meetsTargets(oneChangeIn(99)), false);
  assertEquals(changesOf(oneChangeIn(99)), ["- CHANGES a 0: review on 1; passed on 2"]);
  assertEquals(meetsTargets([result({ fail: ["0"] }, ["failed", "failed"])]), false);
  assertEquals(meetsTargets([result({ fail: ["0"] }, ["failed"], 1, "Ben won.")]), false);
});

Deno.test("linesOf() gives one line for a verdict, with all its seeds", () => {
  const results = [
    result({}, ["failed"], 1),
    result({}, ["failed"], 3),
    result({ name: "a#zero", fail: ["1"] }, ["passed", "review"], 2),
  ];
  assertEquals(linesOf(results.flatMap(remarksOn)), [
    "- WRONG FAILURE a 0 (seed 1,3): Look.",
    "- MISSED a#zero 1 (seed 2): [review] Accepts 0. Look.",
  ]);
});
