import { assertEquals, assertRejects, assertThrows } from "@std/assert";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { readRubric } from "../../lib/grading/spec/rubric_file.ts";
import { parseRubric } from "../../lib/grading/spec/rubric_text.ts";
import { testWithPermissions } from "../support/needs.ts";

const withSetting = (setting: string): string => `{\n"version": 1,\n${setting}\n}`;

Deno.test("parseRubric names each mistake", () => {
  const mistakes = [
    ["", "is empty"],
    ["{\\rtf1 x}", "Make Plain Text"],
    ["[]", "must be like"],
    ["{}", '"version" must be there'],
    ['{"version": 2, "weights": 1}', "is version 2"],
    ['{"version": 1', "ends before"],
    ["[".repeat(100_000), "nested too deeply"],
    [withSetting("“points”: {}"), "line 3: it has curly quotes"],
    [withSetting('"points": {},'), "line 3: the comma"],
    [withSetting('"points": { "nim": 2,5 }'), "line 3: write a decimal with a point"],
    [withSetting('"points": { "nim": 1\n"nim2": 2 }'), "line 3: a comma is missing"],
    [withSetting('"points": { "nim": 1,\n"nim": 2 }'), 'line 4: "nim" is given twice'],
    [withSetting('"point": {}'), 'Did you mean "points"?'],
    [withSetting('"points": { "nim": "20" }'), '"nim" in "points" must be a number'],
    [withSetting('"points": { "nim": -1 }'), "cannot be negative"],
    [withSetting('"points": { "nim": 0.125 }'), "two decimal places"],
    [withSetting('"gradeScale": { "A+": 95, "F": 0 }'), "single character"],
    [withSetting('"gradeScale": { "A": 90 }'), "lowest mark is 0"],
    [withSetting('"gradeScale": { "A": 90, "B": 90, "F": 0 }'), "two letters"],
  ];
  for (const [text, message] of mistakes) {
    assertThrows(() => parseRubric(text, "r.json"), UsageError, message);
  }
});

Deno.test("parseRubric takes every hundredth of a point", () => {
  const points = Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [`c${i}`, i / 100]));
  assertEquals(parseRubric(JSON.stringify({ version: 1, points }), "r.json").points, points);
});

testWithPermissions("readRubric reads what Notepad saves", async () => {
  const path = await Deno.makeTempFile();
  const text = '\ufeff{\r\n"version": 1,\r\n"points": { "nim": 2.5 }\r\n}\r\n';
  const utf16 = new Uint8Array(Uint16Array.from(text, (c) => c.charCodeAt(0)).buffer);
  try {
    for (const bytes of [new TextEncoder().encode(text), utf16]) {
      await Deno.writeFile(path, bytes);
      assertEquals(await readRubric(path), { version: 1, points: { nim: 2.5 } });
    }
    await Deno.writeTextFile(path, " ".repeat(1_000_001));
    await assertRejects(() => readRubric(path), UsageError, "larger than 1 MB");
  } finally {
    await Deno.remove(path);
  }
  await assertRejects(() => readRubric(path), UsageError, "no such file");
});
