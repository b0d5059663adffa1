import { assertEquals } from "@std/assert";
import type { CheckKind, CheckResult, Status } from "../../lib/grading/core/report.ts";
import type { Sample } from "./corpus.ts";
import { figuresOf, linesOf, meetsTargets, remarksOf } from "./tally.ts";
import type { Result } from "./trials.ts";

/** A name with `#` in it is a fault's. */
function result(name: string, seed: number, statuses: Status[], kind?: CheckKind): Result {
  const sample = { name, language: "java", fault: name.includes("#") ? "Accepts 0." : null };
  const checks = statuses.map((status, index) => (
    { id: `nim/${index}`, kind: kind ?? "behaviour", status, message: "Look." } as CheckResult
  ));
  return { sample: sample as Sample, seed, checks };
}

Deno.test("figuresOf() counts a sample once, by its worst seed", () => {
  const figures = figuresOf([
    result("a", 1, ["passed", "review"]),
    result("a", 2, ["passed", "error"]),
    result("b", 1, ["passed", "passed"]),
    result("b", 2, ["passed", "passed"]),
    result("a#caught", 1, ["failed", "failed"]),
    result("a#reviewed", 1, ["failed", "passed"]),
    result("a#reviewed", 2, ["review", "passed"]),
    result("a#only-style", 1, ["failed"], "style"),
  ]);
  assertEquals(figures, {
    programs: 2,
    wronglyFailed: 1,
    faults: 3,
    missed: 2,
    missedToReview: 1,
    reviewShare: 1 / 8,
    medianCost: 1.5,
  });
});

Deno.test("meetsTargets() allows 5% for review, and no wrong verdict", () => {
  const oneReviewIn = (count: number): Result =>
    result("a", 1, ["review", ...Array(count - 1).fill("passed")]);
  assertEquals(meetsTargets([oneReviewIn(20), result("a#zero", 1, ["failed"])]), true);
  assertEquals(meetsTargets([oneReviewIn(19)]), false);
  assertEquals(meetsTargets([result("a", 1, ["failed"])]), false);
  assertEquals(meetsTargets([result("a#zero", 1, ["review"])]), false);
});

Deno.test("linesOf() gives one line for a verdict, with all its seeds", () => {
  const results = [
    result("a", 1, ["failed"]),
    result("a", 3, ["failed"]),
    result("a#zero", 2, ["passed", "review"]),
  ];
  assertEquals(linesOf(remarksOf(results)), [
    "- WRONGLY FAILED a (seeds 1,3) nim/0: Look.",
    "- MISSED a#zero (seeds 2) Accepts 0. To review: nim/1: Look.",
  ]);
});
