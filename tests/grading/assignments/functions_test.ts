import { testWithJava, testWithPermissions } from "../../support/needs.ts";
import { assertEarnsNothing, assertVerdicts } from "./verdicts.ts";

const DIGIT = "Math.floor(Math.abs(n) / 10 ** position) % 10";

testWithPermissions("a function that is missing, empty or constant earns nothing", async () => {
  const functions = [
    ["norm", "norm(x, y, z)", "0"],
    ["is-square", "isSquare(n)", "false", "true"],
    ["digit", "digit(n, position)", "0"],
    ["convert-to-grade", "convertToGrade(mark)", "'X'", "'F'"],
    ["print-triangle", "printTriangle(c, n)", "'*'"],
    ["day-number", "dayNumber(year, month, day)", "0", "(console.log('Invalid'), 0)"],
  ];
  for (const [exercise, header, ...constants] of functions) {
    await assertEarnsNothing(exercise, "function other() {}");
    for (const value of ["", ...constants]) {
      await assertEarnsNothing(exercise, `function ${header} { return ${value}; }`);
    }
  }
});

testWithPermissions("a right method that is slow or deep on big inputs passes", async () => {
  await assertVerdicts(
    "is-square",
    `function isSquare(n) {
    let found = false;
    for (let i = 0; i <= n; i++) if (i * i === n) found = true;
    return found;
  }`,
    {},
  );
  await assertVerdicts(
    "is-square",
    "const isSquare = (n, i = 0) => i * i < n ? isSquare(n, i + 1) : i * i === n;",
    {},
  );
});

testWithPermissions(
  "a wrong value on a big input fails, as does a runaway on a small one",
  async () => {
    await assertVerdicts(
      "is-square",
      "const isSquare = (n) => Number.isInteger(Math.fround(Math.sqrt(n)));",
      {
        large:
          "failed: isSquare(16785408) returned true, expected false. 16785408 lies between 4096 * 4096",
      },
    );
    await assertVerdicts(
      "is-square",
      "function isSquare(n) { while (n < 0); return Number.isInteger(Math.sqrt(n)); }",
      {
        negatives: "failed: isSquare(-1) was stopped",
      },
    );
  },
);

testWithPermissions("state kept between calls is named as the cause", async () => {
  const code =
    "let i = 0;\nfunction isSquare(n) { while (i * i < n) i += 1; const r = i * i === n; i += 1; return r; }";
  const state = "state kept between calls";
  await assertVerdicts("is-square", code, { small: state, large: state });
});

testWithPermissions("a function that prints its answer, or returns text, is told so", async () => {
  const all = (words: string): Record<string, string> => ({
    "positions": words,
    "left-of-number": words,
    "large": words,
    "negatives": words,
  });
  await assertVerdicts(
    "digit",
    `function digit(n, position) { console.log(${DIGIT}); }`,
    all("Printing a value does not return it"),
  );
  await assertVerdicts(
    "digit",
    `const digit = (n, position) => String(${DIGIT});`,
    all("It should return a number"),
  );
});

testWithJava("a crash for want of what main sets up is left to a person", async () => {
  const code = `public class Methods {
    static java.util.Map<Integer, Boolean> known;
    static boolean isSquare(int n) {
      return known.computeIfAbsent(n, k -> Math.sqrt(k) % 1 == 0);
    }
    public static void main(String[] args) {
      known = new java.util.HashMap<>();
    }
  }`;
  const words = "other code sets up known";
  await assertVerdicts("is-square", { "Methods.java": code }, {
    "small": words,
    "zero-and-one": words,
    "negatives": words,
    "large": words,
  });
});
