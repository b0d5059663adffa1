import { assertEquals, assertThrows } from "@std/assert";
import { Verdict } from "../../lib/grading/check.ts";
import { Patience } from "../../lib/grading/patience.ts";
import { LIMIT_MESSAGES } from "../../lib/grading/runners/limits.ts";
import type { Runner } from "../../lib/grading/runners/runner.ts";

const costs = { exercise: 0, runaway: 0, memory: 0, overflow: 0, launch: 0 };
const RUNNER = { launches: 1, costs } as Runner;

const hang = () => ({ output: "", stop: { kind: "hung" as const, message: LIMIT_MESSAGES.loop } });

Deno.test("Patience allows under five seconds of hangs, then asks a person", () => {
  const patience = new Patience(RUNNER);
  const allowed: number[] = [];
  const hangOften = () => {
    while (allowed.reduce((sum, ms) => sum + ms, 0) < 5000) {
      allowed.push(patience.allowance());
      patience.observe(hang());
    }
  };
  assertEquals(assertThrows(hangOften, Verdict, "endless loop").status, "review");
  assertEquals([allowed[0], allowed.at(-1)], [800, 50]);
});

Deno.test("Patience does not count a step that ended", () => {
  const patience = new Patience(RUNNER);
  patience.observe({ output: "", stop: { kind: "crashed", message: "TypeError" } });
  assertEquals([patience.runaways, patience.allowance()], [0, 800]);
});
