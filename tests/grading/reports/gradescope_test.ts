import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { gradescopeResults } from "../../../lib/grading/reports/gradescope.ts";
import { checkResult } from "../check_result.ts";
import { CONTROLS, MARKUP, reportOf } from "./report_of.ts";

Deno.test("gradescopeResults calls a pending check neither passed nor failed", () => {
  const { score, output, tests } = gradescopeResults(reportOf([
    checkResult({ status: "passed", score: 2 }),
    checkResult({ status: "failed" }),
    checkResult({ status: "review", exercise: "nim2" }),
    checkResult({ status: "error", exercise: "nim2" }),
  ]));
  assertEquals(score, 2);
  assertEquals(tests.map(({ number, status }) => [number, status]), [
    ["1.1", "passed"],
    ["1.2", "failed"],
    ["2.1", undefined],
    ["2.2", undefined],
  ]);
  // Gradescope shows less than the maximum as a failure.
  assertEquals(tests.map(({ max_score }) => max_score), [2, 2, undefined, undefined]);
  assertMatch(tests[2].name, /waiting for a person/);
  assertMatch(output, /so far: 2 of 8.*waiting for a person: 4.*not your fault/s);
});

Deno.test("gradescopeResults gives a failure's findings and dialogue, as plain text", () => {
  const results = gradescopeResults(reportOf([checkResult({
    message: MARKUP + CONTROLS,
    findings: [{ file: "Nim.ts", line: 3, severity: "error", message: "Too short." }],
    transcript: [{ from: "program", text: "Ada? " }, { from: "player", text: "0" }],
  })], { notes: ["Graded Nim-1.ts."] }));
  assertEquals(results.tests[0].output, `${MARKUP}\n\nNim.ts:3: Too short.\n\n│ Ada? ‹0›`);
  assertEquals([results.output_format, results.test_output_format], ["text", "text"]);
  assertStringIncludes(results.output, "Graded Nim-1.ts.");
});
