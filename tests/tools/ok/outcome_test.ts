import { assertEquals } from "@std/assert";
import { outcomeOf, summaryOf } from "./outcome.ts";

function counts(success: boolean, testOutput: string | null, mustRunAll = true): number[] {
  const { passed, failed } = outcomeOf({ command: "check", success, testOutput }, mustRunAll);
  return [passed, failed];
}

const WITH_IGNORED = `running 3 tests from ./a_test.ts
grades Java [needs javac, bwrap] ... \x1b[33mignored\x1b[0m (0ms)
  nim/strategy (for review: a person must read it) ... ignored (0ms)
\x1b[32mok\x1b[0m | 2 passed (9 steps) | 0 failed | 1 ignored (1 step) (3s)`;

Deno.test("outcomeOf() counts a check that has no tests as one", () => {
  assertEquals(counts(true, null), [1, 0]);
  assertEquals(counts(false, null), [0, 1]);
});

Deno.test("outcomeOf() takes the last totals, since a test may print some too", () => {
  const output = "ok | 9 passed | 0 failed (1s)\nFAILED | 5 passed (2 steps) | 3 failed (1 step)";
  assertEquals(counts(false, output), [5, 3]);
});

Deno.test("outcomeOf() counts a failure that the totals do not show", () => {
  assertEquals(counts(false, "ok | 5 passed | 0 failed (1s)"), [5, 1]);
  assertEquals(counts(false, "error: Type checking failed."), [0, 1]);
  assertEquals(counts(true, ""), [0, 1]);
});

Deno.test("outcomeOf() fails a test that lacked a program, only when all must run", () => {
  assertEquals(counts(true, WITH_IGNORED), [2, 1]);
  assertEquals(counts(true, WITH_IGNORED, false), [2, 0]);
});

Deno.test("summaryOf() names what was not run, and ends with the totals", () => {
  const lint = outcomeOf({ command: "lint", success: true, testOutput: null }, true);
  const test = outcomeOf({ command: "test", success: true, testOutput: WITH_IGNORED }, true);
  assertEquals(summaryOf([lint, test]).split("\n"), [
    "ok      lint",
    "FAILED  test",
    "        not run: grades Java [needs javac, bwrap]",
    "3 passed, 1 failed",
  ]);
});
