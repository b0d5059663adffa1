import { assertEquals, assertMatch } from "@std/assert";
import { SOURCE_CHARS } from "../../../lib/grading/runners/limits.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { open, withRunner } from "./support.ts";

Deno.test("openRunner: there is no runner without code, and a note says what was passed over", async () => {
  const python = JSON.stringify({ cells: [], metadata: { kernelspec: { language: "python" } } });
  const { runner, notes } = await open({
    "notes.txt": "hello",
    "types.d.ts": "declare const x: number;",
    "huge.ts": "x".repeat(SOURCE_CHARS + 1),
    "work.ipynb": python,
  });
  assertEquals([runner, notes.length], [null, 2]);
  assertMatch(notes[0], /^huge\.ts was not graded.*512 kB/);
  assertMatch(notes[1], /^work\.ipynb was not graded/);
});

testWithPermissions(
  "openRunner: takes any spelling of a source, but not the student's tests",
  async () => {
    const files = {
      "nim.TS": "\ufefflet a;\r\n",
      "nim_test.ts": `Deno.test("nim", () => {});`,
      "test.mjs": "console.log(1);",
    };
    await withRunner(files, ({ sources }) => {
      assertEquals(sources, [
        { path: "nim.TS", text: "let a;\n" },
        { path: "test.mjs", text: "console.log(1);" },
      ]);
    });
  },
);

testWithPermissions(
  "openRunner: of two languages, opens the one that holds the work",
  async () => {
    const { runner } = await open({
      "Nim.java": `// ${"To do. ".repeat(50)}\nclass Nim {}`,
      "Nim.ts": "function turn(name: string, left: number) { return Number(prompt(name)); }",
    });
    await runner!.close();
    assertEquals(runner!.language, "typescript");
  },
);
