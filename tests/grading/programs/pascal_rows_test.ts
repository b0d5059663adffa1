import { assertEquals, assertStringIncludes } from "@std/assert";
import {
  readAlignment,
  readEntries,
  readMargin,
} from "../../../lib/assignments/ex5_9/pascal_rows.ts";

const choose = (n: number, r: number): number =>
  r === 0 ? 1 : Math.round(choose(n - 1, r - 1) * n / r);

function lines(n: number, step = 3, cell = (entry: number) => String(entry).padStart(6)): string[] {
  return Array.from(
    { length: n },
    (_, row) =>
      " ".repeat(step * (n - 1 - row)) + "1" +
      Array.from({ length: row }, (_, r) => cell(choose(row, r + 1))).join(""),
  );
}

/** Which of the entries, the alignment and the margin are doubted. */
const doubts = (n: number, text: string): (string | undefined)[] =>
  [readEntries, readAlignment, readMargin].map((read) => read(n, text)?.status);

Deno.test("Pascal's triangle is read among headings, echoes, rules and blank lines", () => {
  const settings: ((n: number, rows: string[]) => string)[] = [
    (_, rows) => rows.join("\n"),
    (n, rows) => `\nPascal's triangle, ${n} rows:\n${rows.join("   \n")}\nRows: ${n}\n`,
    (n, rows) => `${n}\n-----\n${rows.join("\n\n")}\n=====\nThat was triangle 1.`,
    (n, rows) => `=== ${n} ===\nBy sums\n${rows.join("\n")}\nBy factorials\n${rows.join("\n")}`,
    (_, rows) => [...rows, "", ...rows].join("\n"),
    (_, rows) => rows.map((row) => row.replace(/^ {8}/, "\t")).join("\n"),
  ];
  for (const setting of settings) {
    for (let n = 1; n <= 20; n++) {
      const text = setting(n, lines(n));
      assertEquals(doubts(n, text), [undefined, undefined, undefined], text);
    }
  }
});

Deno.test("a fault of layout leaves Pascal's entries right", () => {
  const layout = (n: number, rows: string[]): (string | undefined)[] => doubts(n, rows.join("\n"));
  assertEquals(layout(5, lines(5, 2)), [undefined, "failed", undefined]);
  assertEquals(layout(7, lines(7, 3, (k) => `     ${k}`)), [undefined, "failed", undefined]);
  assertEquals(layout(14, lines(14, 2, (k) => String(k).padStart(4))), [
    undefined,
    "failed",
    undefined,
  ]);
  assertEquals(layout(5, lines(5).map((row) => `     ${row}`)), [undefined, undefined, "failed"]);
  assertEquals(layout(5, lines(5).map((row, r) => `Row ${r}: ${row}`)), [
    undefined,
    undefined,
    "failed",
  ]);
});

Deno.test("readEntries names the wrong row, or the wrong number of rows", () => {
  assertStringIncludes(
    readEntries(5, lines(5).join("\n").replace("6", "7"))!.message,
    'Row 5 of 5 is "1 4 7 4 1", expected "1 4 6 4 1"',
  );
  assertStringIncludes(
    readEntries(1, lines(2).join("\n"))!.message,
    "Asked for 1 row, the program printed 2 rows",
  );
  assertStringIncludes(readEntries(20, "Too many: 20")!.message, "printed 0 rows");
  assertEquals(readEntries(3, "1\n1 1\n1 -2 1")?.status, "failed");
  assertEquals(readEntries(3, "1\n1 1\n1 NaN 1")?.status, "failed");
});
