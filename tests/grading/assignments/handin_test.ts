import { assertEquals } from "@std/assert";
import { type GradeOptions, gradeSubmission } from "../../../lib/grading/grade.ts";
import { blankDocuments, builtIn } from "../../support/assignments.ts";
import { submissionOf } from "../../../lib/grading/intake/read.ts";
import { testWithPermissions } from "../../support/needs.ts";
import type { Files } from "../run_check.ts";

/** The ids of the hand-in checks that fail. */
async function failures(id: string, files: Files, options?: GradeOptions): Promise<string[]> {
  const submission = submissionOf("ada", files);
  const { checks } = await gradeSubmission(builtIn(id), submission, {
    ...options,
    kinds: ["handin"],
  });
  return checks.filter(({ status }) => status !== "passed").map(({ id }) => id);
}

const OK = "console.log(1);";
const BROKEN = "function f( {";
const LAB = { "Number.ts": OK, "nim.TS": OK, "Nim2 (1).ts": OK, "copy_file.ts": OK };

testWithPermissions("handin finds files however they are spelt, and ignores scratch", async () => {
  assertEquals(await failures("lab07", { ...LAB, "scratch.ts": BROKEN }), []);
});

testWithPermissions("handin fails for a missing file, unless --only leaves it out", async () => {
  const files = { "Nim.ts": OK, "Number.ts": BROKEN };
  const all = ["handin/files", "handin/compiles", "copy-file/handed-in"];
  assertEquals(await failures("lab07", files), all);
  assertEquals(await failures("lab07", files, { only: ["nim"] }), []);
});

testWithPermissions("handin asks only that CopyFile is there", async () => {
  assertEquals(await failures("lab07", { ...LAB, "copy_file.ts": BROKEN }), []);
});

testWithPermissions("handin requires no name in ex5-9", async () => {
  const digit = "function digit(n, position) { return 0; }";
  assertEquals(await failures("ex5-9", { "Q7.ts": digit, "old.ts": BROKEN }), []);
  assertEquals(await failures("ex5-9", { "Q7.ts": `${digit}}` }), ["handin/compiles"]);
  assertEquals(await failures("ex5-9", { "answers.txt": "1." }), ["handin/files"]);
  assertEquals(await failures("ex5-9", { "answers.txt": "1." }, { only: ["scope"] }), []);
});

testWithPermissions("handin needs TwoPlayerGame, unless it is supplied", async () => {
  const files = { "CoinStrip.ts": OK, "design_document.txt": "An array." };
  const support = submissionOf("course", { "TwoPlayerGame.ts": "export {};" }).files;
  assertEquals(await failures("coinstrip", files), ["handin/files"]);
  assertEquals(await failures("coinstrip", files, { support }), []);
});

testWithPermissions("design fails its hand-in when the document is missing or blank", async () => {
  const design = (files: Files): Promise<string[]> =>
    failures("coinstrip", files, { only: ["design"] });
  assertEquals(await design({ "README.md": "Write a design." }), ["design/handed-in"]);
  assertEquals(await design({ "design_document.txt": "\n" }), ["design/handed-in"]);
  assertEquals(await design(blankDocuments("coinstrip")), ["design/handed-in"]);
  assertEquals(await design({ "Design Doc (1).PDF": "%PDF" }), []);
  assertEquals(await design({ "plan.md": "# Overview\nCoins\n# State\nAn array" }), []);
});
