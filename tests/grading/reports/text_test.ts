import { assertEquals, assertNotMatch, assertStringIncludes } from "@std/assert";
import { stripAnsiCode } from "@std/fmt/colors";
import { type CheckResult, totals } from "../../../lib/grading/core/report.ts";
import { dialogueLines, textReport, wrap } from "../../../lib/grading/reports/text.ts";
import { checkResult } from "../check_result.ts";

function rendered(checks: CheckResult[], submission = "ada"): string {
  return textReport({
    version: 1,
    assignment: "lab07",
    submission,
    language: "java",
    fingerprint: "",
    grader: "",
    seed: 1,
    notes: [],
    late: false,
    ...totals(checks),
    checks,
  });
}

Deno.test("textReport counts what passed, and explains what did not", () => {
  const text = stripAnsiCode(rendered([
    checkResult({ status: "passed", score: 2, title: "Alternates" }),
    checkResult({
      message: "Ada picked 0.",
      transcript: [{ from: "program", text: "Pick? " }, { from: "player", text: "0" }],
    }),
    checkResult({ status: "review", maxScore: 3, message: "Who won?" }),
  ]));
  assertNotMatch(text, /Alternates/);
  for (const part of ["Ada picked 0.\n    │ Pick? ‹0›", "Who won?", "Score: 2/7", "3 points"]) {
    assertStringIncludes(text, part);
  }
});

Deno.test("textReport gives one cause once", () => {
  const text = rendered(Array(10).fill(checkResult({ message: "Nim.java does not compile." })));
  assertEquals(text.match(/does not compile/g)?.length, 1);
  assertStringIncludes(text, "0/20");
});

Deno.test("textReport keeps a student's escapes from the terminal", () => {
  const evil = "\x1b]0;title\x07\x1b[2J\x1b[5m\rScore";
  const text = rendered([checkResult({
    message: evil,
    transcript: [{ from: "program", text: evil }],
    findings: [{ file: evil, line: 1, severity: "error", message: evil }],
  })], evil);
  assertNotMatch(text, /title|\[2J|\[5m|\r|^Score\b(?!:)/m);
});

Deno.test("dialogueLines keeps the start and the end of a long dialogue", () => {
  const text = Array.from({ length: 100 }, (_, i) => i + 1).join("\n");
  assertEquals(dialogueLines([{ from: "program", text }], 4).map(stripAnsiCode), [
    "│ 1",
    "│ [... 97 lines left out ...]",
    "│ 99",
    "│ 100",
  ]);
});

Deno.test("wrap breaks at spaces, and leaves a drawing alone", () => {
  assertEquals(wrap("one two three\n  *     *", 7), ["one two", "three", "  *     *"]);
});
