import { assertEquals, assertThrows } from "@std/assert";
import { Verdict } from "../../lib/grading/checks/check.ts";
import { TimeBudget } from "../../lib/grading/checks/time_budget.ts";
import { LIMIT_MESSAGES } from "../../lib/grading/runners/limits.ts";
import type { Runner } from "../../lib/grading/runners/runner.ts";

const costs = { exercise: 0, runaway: 0, memory: 0, overflow: 0, launch: 0 };
const RUNNER = { launches: 1, costs } as Runner;

const hang = () => ({ output: "", stop: { kind: "hung" as const, message: LIMIT_MESSAGES.loop } });

Deno.test("TimeBudget allows under five seconds of hangs, then asks a person", () => {
  const budget = new TimeBudget(RUNNER);
  const allowed: number[] = [];
  const hangOften = () => {
    while (allowed.reduce((sum, ms) => sum + ms, 0) < 5000) {
      allowed.push(budget.allowance());
      budget.observe(hang());
    }
  };
  assertEquals(assertThrows(hangOften, Verdict, "endless loop").status, "review");
  assertEquals([allowed[0], allowed.at(-1)], [800, 50]);
});

Deno.test("TimeBudget does not count a step that ended", () => {
  const budget = new TimeBudget(RUNNER);
  budget.observe({ output: "", stop: { kind: "crashed", message: "TypeError" } });
  assertEquals([budget.runaways, budget.allowance()], [0, 800]);
});
