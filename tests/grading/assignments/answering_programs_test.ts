import { assertEquals } from "@std/assert";
import { findProgramFile } from "../../../lib/grading/checks/locate.ts";
import { testWithPermissions } from "../../support/needs.ts";
import { withContext } from "../run_check.ts";
import { assertEarnsNothing } from "./verdicts.ts";

const EVERYTHING =
  `console.log("prime square not a square digits factors equilateral isosceles scalene " +
  "acute right obtuse cannot be formed invalid\\n" + Array.from({ length: 1100 }, (_, i) => i - 9).join(" "));`;

const CHEATS = [
  "function main() {}\nmain();",
  'while (prompt("") !== null);',
  'for (;;) { const line = prompt("Number:"); if (/^[0 ]+$/.test(line)) break; console.log("You typed " + line); }',
  `prompt("Number:"); ${EVERYTHING}`,
  `for (;;) { const line = prompt("Number:"); if (/^[0 ]+$/.test(line)) break; console.log(line); ${EVERYTHING} }`,
  `for (;;) {
    const n = parseInt(prompt("Number:"));
    if (n === 0) break;
    console.log("prime square scalene right " + Array.from({ length: n }, (_, i) => i + 1).join(" "));
  }`,
];

for (const exercise of ["number", "factors", "triangles", "pascal"]) {
  testWithPermissions(
    `${exercise} gives nothing for silence, an echo or every answer at once`,
    async () => {
      for (const code of CHEATS) await assertEarnsNothing(exercise, code);
    },
  );
}

testWithPermissions(
  "each program is found in a file of any name, and none is taken for another",
  async () => {
    const sources = {
      factors:
        'const leastFactor = (n) => 2; console.log("Prime factors", leastFactor(prompt("n")));',
      triangles:
        'prompt("Triangle?"); console.log("equilateral isosceles scalene acute right obtuse");',
      pascal: 'const rows = prompt("Rows, up to 20?"); console.log(rows.padStart(6));',
      printing:
        "function printTriangle(c, n) { for (let row = 0; row < n; row++); }\nprintTriangle('*', 20);",
    };
    const namings = [
      ["Q10", "ex12", "question_14", "PrintTriangle"],
      ["PrimeFactors", "Triangle", "PascalsTriangle", "Triangle9"],
      ["main", "b", "c", "Triangle"],
      ["Ex5_9_10", "TriangleClassifier", "Triangle", "Q9"],
    ];
    for (const names of namings) {
      const files = Object.fromEntries(
        Object.values(sources).map((code, i) => [`${names[i]}.ts`, code]),
      );
      for (const [index, exercise] of ["factors", "triangles", "pascal"].entries()) {
        assertEquals(
          (await withContext(exercise, files, findProgramFile))?.path,
          `${names[index]}.ts`,
        );
      }
    }
    const others = { "Triangle.ts": sources.printing, "PascalsTriangles.ts": sources.pascal };
    assertEquals(await withContext("triangles", others, findProgramFile), undefined);
    assertEquals(
      await withContext("pascal", { "Triangle.ts": sources.printing }, findProgramFile),
      undefined,
    );
  },
);
