import { testWithJava, testWithPermissions } from "../../../support/needs.ts";
import { assertVerdicts, edited } from "../verdicts.ts";

testWithPermissions("norm allows rounding error, and nothing more", async () => {
  await assertVerdicts(
    "norm",
    "const norm = (x, y, z) => Math.exp(Math.log(x * x + y * y + z * z) / 2);",
    {},
  );
  await assertVerdicts(
    "norm",
    "const norm = (x, y, z) => Math.round(Math.hypot(x, y, z) * 100) / 100;",
    {
      fractions: "failed: norm(1, 1, 1) returned 1.73, expected 1.732",
    },
  );
});

testWithPermissions("isSquare loses one check for each edge that it gets wrong", async () => {
  await assertVerdicts("is-square", "const isSquare = (n) => n > 0 && Math.sqrt(n) % 1 === 0;", {
    "zero-and-one": "failed: isSquare(0) returned false, expected true. 0 * 0 is 0.",
  });
  await assertVerdicts("is-square", "const isSquare = (n) => Math.sqrt(Math.abs(n)) % 1 === 0;", {
    negatives: "failed: isSquare(-1) returned true, expected false.",
  });
});

testWithPermissions(
  "digit fails left of the number, and is reviewed for a negative one",
  async () => {
    const code =
      "function digit(n, p) { n = Math.abs(n); while (p-- > 0) n = Math.trunc(n / 10); return n % 10; }";
    await assertVerdicts("digit", code, {});
    await assertVerdicts("digit", edited(code, "p-- > 0", "p-- > 0 && n > 9"), {
      "left-of-number":
        "failed: digit(78, 4) returned 7, expected 0. A position left of the first digit holds 0.",
    });
    await assertVerdicts("digit", edited(code, "n = Math.abs(n);", ""), {
      negatives: "review: digit(-7, 0) returned -7",
    });
  },
);

const GRADES = `const convertToGrade = (mark) => mark < 0 || mark > 100 ? "X"
  : mark >= 80 ? "A" : mark >= 70 ? "B" : mark >= 60 ? "C" : mark >= 50 ? "D" : "F";`;

testWithPermissions("convertToGrade fails on our scale only when a rubric gives it", async () => {
  const strict = edited(GRADES, "80", "90");
  const rubric = { version: 1 as const, gradeScale: { A: 90, B: 70, C: 60, D: 50, F: 0 } };
  await assertVerdicts("convert-to-grade", GRADES, {});
  await assertVerdicts("convert-to-grade", strict, {
    scale: "review: convertToGrade(80) returned 'B'",
  });
  await assertVerdicts("convert-to-grade", strict, {}, { rubric });
  await assertVerdicts("convert-to-grade", GRADES, {
    scale: "failed: convertToGrade(80) returned 'A', expected 'B': marks 70 to 89 get 'B'.",
  }, { rubric });
  await assertVerdicts(
    "convert-to-grade",
    edited(GRADES, 'mark < 0 || mark > 100 ? "X"\n  :', ""),
    { "invalid-marks": "review" },
  );
});

testWithPermissions("convertToGrade fails for what no table allows", async () => {
  const both = (words: string): Record<string, string> => ({ order: words, scale: words });
  await assertVerdicts(
    "convert-to-grade",
    edited(GRADES, '"C"', '"A"'),
    both("failed: convertToGrade(70) returned 'B', but convertToGrade(69) returned 'A'"),
  );
  await assertVerdicts(
    "convert-to-grade",
    edited(GRADES, "> 100", ">= 100"),
    both("failed: convertToGrade(100) returned 'X'"),
  );
  await assertVerdicts(
    "convert-to-grade",
    edited(GRADES, "< 0", "<= 0"),
    both("failed: convertToGrade(0) returned 'X'"),
  );
});

const TRIANGLE = `function printTriangle(c, n) {
  for (let row = 1; row <= n; row++) {
    console.log(row < 3 || row === n ? c.repeat(row) : c + " ".repeat(row - 2) + c);
  }
}`;

testWithPermissions(
  "printTriangle may lean left or be centred, and another shape is reviewed",
  async () => {
    await assertVerdicts("print-triangle", TRIANGLE, {});
    await assertVerdicts(
      "print-triangle",
      `function printTriangle(c, n) {
    for (let r = 0; r < n; r++) {
      console.log(" ".repeat(n - r) + (r === 0 || r === n - 1 ? c.repeat(2 * r + 1) : c + " ".repeat(2 * r - 1) + c));
    }
  }`,
      {},
    );
    await assertVerdicts(
      "print-triangle",
      edited(TRIANGLE, "row = 1; row <= n; row++", "row = n; row > 0; row--"),
      { hollow: "review" },
    );
  },
);

testWithPermissions("printTriangle loses one check for each fault", async () => {
  const fails = (
    find: string,
    replacement: string,
    expected: Record<string, string>,
  ): Promise<void> =>
    assertVerdicts("print-triangle", edited(TRIANGLE, find, replacement), expected);
  await fails('" "', "c", {
    hollow: "failed: printTriangle('*', 4) printed characters inside the triangle",
  });
  await fails("  for", "  if (n === 1) console.log(c);\n  for", {
    smallest: "failed: printTriangle('*', 1) printed 2 rows, expected one row",
  });
  await fails("  for", "  c = '*';\n  for", {
    character: "failed: printTriangle('#', 5) drew with '*'",
  });
  await fails("  for", "  n = Math.min(n, 10);\n  for", {
    size: "failed: printTriangle('*', 11) printed 10 rows, expected 11",
  });
});

testWithJava("the methods are graded alike in Java", async () => {
  const code = `class Q5 {
    double norm(double x, double y, double z) { return Math.pow(x * x + y * y + z * z, 0.5); }
    static int digit(int n, int position) { return Math.abs(n) / (int) Math.pow(10, position) % 10; }
    private static char convertToGrade(int mark) {
      return mark < 0 || mark > 100 ? 'X' : "FFFFFDCBAAA".charAt(mark / 10);
    }
    static void printTriangle(char c, int n) {
      for (int row = 0; row < n; row++) {
        for (int i = 0; i <= row; i++) System.out.print(i == 0 || i == row || row == n - 1 ? c : ' ');
        System.out.println();
      }
    }
  }`;
  const only = ["norm", "digit", "convert-to-grade", "print-triangle"];
  await assertVerdicts("norm", { "Q5.java": code }, {}, { only });
});
