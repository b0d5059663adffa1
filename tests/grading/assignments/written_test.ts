import { assertEquals, assertStringIncludes } from "@std/assert";
import { gradeSubmission } from "../../../lib/grading/grade.ts";
import { blankDocuments, builtIn } from "../../support/assignments.ts";
import { submissionOf } from "../../../lib/grading/intake/read.ts";
import type { CheckResult } from "../../../lib/grading/core/report.ts";
import { testWithPermissions } from "../../support/needs.ts";
import type { Files } from "../run_check.ts";

async function answer(files: Files, only = "arguments", id = "ex5-9"): Promise<CheckResult> {
  const options = { only: [only], kinds: ["written" as const] };
  const [check] = (await gradeSubmission(builtIn(id), submissionOf("ada", files), options)).checks;
  assertEquals(check.status, "review");
  return check;
}

testWithPermissions("writtenAnswer shows this question's part, and where it is", async () => {
  const { message, findings } = await answer({
    "answers.txt": "1. void\r\n2. One is passed.\r\n3. The body.",
    "README.md": "1. Methods\n2. What is an argument?",
  });
  assertEquals(message, "2. One is passed.");
  assertEquals(findings.map(({ file, line }) => [file, line]), [["answers.txt", 2]]);
});

testWithPermissions("writtenAnswer takes the question's own file, and a typed answer", async () => {
  assertEquals((await answer({ "q1.txt": "No", "Question2.md": "Yes" })).message, "Yes");
  const typed = { "ada_1_text.html": "<p>Q1 void</p><p>Q2 passed</p>" };
  assertEquals((await answer(typed)).message, "Q2 passed");
});

testWithPermissions("writtenAnswer names a file that it cannot read", async () => {
  for (const name of ["work.pdf", "work.docx"]) {
    const { message, findings } = await answer({ [name]: "%PDF-1.4" });
    assertEquals([message, findings[0].file], [`The answer is in ${name}.`, name]);
  }
});

testWithPermissions(
  "writtenAnswer prefers any document to a template that was left blank",
  async () => {
    const { findings } = await answer({ ...blankDocuments("ex5-9"), "work.pdf": "%PDF-1.4" });
    assertEquals(findings.map(({ file }) => file), ["work.pdf"]);
  },
);

testWithPermissions("writtenAnswer asks about paper when there is no answer", async () => {
  assertStringIncludes((await answer({ "answers.txt": " \n" })).message, "on paper");
});

testWithPermissions("writtenAnswer reads comments, but not an algorithm's steps", async () => {
  const steps = "// 1. read\n// 2. print\nlet a;\n";
  assertEquals((await answer({ "Methods.ts": steps })).findings, []);
  const { message, findings } = await answer({
    "Methods.ts": `${steps}// Question 2\n// One is passed.\n// Question 3\n// The body.`,
  });
  assertEquals([message, findings[0].line], ["Question 2\nOne is passed.", 4]);
});

testWithPermissions("design reads a Word document, and prefers it to a template", async () => {
  const { strToU8, zipSync } = await import("fflate");
  const docx = zipSync({ "word/document.xml": strToU8("<w:p><w:t>An array.</w:t></w:p>") });
  const files = { "design_doc_templates/design_document.txt": "Overview", "Design.docx": docx };
  assertEquals((await answer(files, "design", "coinstrip")).message, "An array.");
});
