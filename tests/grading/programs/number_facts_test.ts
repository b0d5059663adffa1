import { assertEquals, assertStringIncludes } from "@std/assert";
import { readDigitCounts } from "../../../lib/assignments/lab07/digit_counts.ts";
import { type Doubts, readSquares } from "../../../lib/assignments/lab07/number_facts.ts";

const VALUES = [4, 6, 8, 9, 10, 12, 16, 24, 25, 99, 100, 120, 121, 1000, 1024];
const outputs = (say: (n: number) => string): Map<number, string> =>
  new Map(
    VALUES.map((n) => [n, `Primes between 2 and ${n}: 2 3${n > 6 ? " 5 7" : ""}\n${say(n)}`]),
  );

function verdict(doubts: Doubts): string {
  const statuses = [...doubts.values()].map(({ status }) => status);
  return statuses.includes("failed") ? "failed" : statuses[0] ?? "passed";
}

const isSquare = (n: number): boolean => Number.isInteger(Math.sqrt(n));

const SQUARE_WORDS: [yes: string, no: string][] = [
  ["# is a square.", "# is not a square."],
  ["# is a perfect sqaure!", "# isn’t a perfect sqaure"],
  ["Is # a square? true", "Is # a square? false"],
  ["Square or not?\nYes", "Square or not?\nNo"],
  ["# is not prime, and is a square", "# is not prime, and is not a square"],
  ["No. of squares tried: many. Square: ✓", "No. of squares tried: many. Square: ✗"],
  ["# is square", "# is non-square"],
  ["Square: Y", "Square: N"],
  ["# es un cuadrado", "# no es un cuadrado"],
  ["# est un carré", "# n'est pas un carré"],
  ["# ist eine Quadratzahl", "# ist keine Quadratzahl"],
  ["# é um quadrado", "# não é um quadrado"],
];

Deno.test("readSquares follows the answer in any wording, and fails each way to get it wrong", () => {
  for (const [yes, no] of SQUARE_WORDS) {
    const judge = (says: (n: number) => boolean): string =>
      verdict(readSquares(outputs((n) => (says(n) ? yes : no).replace("#", String(n)))));
    assertEquals(judge(isSquare), "passed", yes);
    assertEquals(judge((n) => !isSquare(n)), "failed", yes);
    assertEquals(judge(() => true), "failed", yes);
    assertEquals(judge(() => false), "failed", yes);
    assertEquals(judge((n) => isSquare(n) && n !== 121), "failed", yes);
  }
});

Deno.test("readSquares blames the number that is wrong", () => {
  const says = (
    square: (n: number) => boolean,
  ): number[] => [
    ...readSquares(outputs((n) => `${n} is ${square(n) ? "" : "not "}a square`)).keys(),
  ];
  assertEquals(says((n) => isSquare(n) && n !== 25), [25]);
  assertEquals(says((n) => isSquare(n) || n === 24), [24]);
});

Deno.test("readSquares fails silence about other numbers, and leaves unknown words to a person", () => {
  const judge = (yes: string, no: string): string =>
    verdict(readSquares(outputs((n) => isSquare(n) ? yes : no)));
  assertEquals(judge("It is a square", ""), "failed");
  assertEquals(judge("on neliö", "ei ole neliö"), "review");
  assertEquals(judge("square: 1", "square: 0"), "review");
});

const DIGIT_STYLES: ((n: number, digits: number) => string)[] = [
  (n, d) => `${n} has ${d} digit${d === 1 ? "" : "s"}.`,
  (n, d) => `Number of digits in ${n.toLocaleString("en")}: ${d}`,
  (n, d) => `${n} is a ${d}-digit number${isSquare(n) ? `, and ${Math.sqrt(n)} squared` : ""}`,
  (_, d) => `It has ${["no", "one", "two", "three", "four", "five"][d]} digits`,
  (_, d) => `Digits (base 10):\n${d.toFixed(1)}\nThanks for playing 1 round`,
  (n, d) => `Luvussa ${n} on ${d} numeroa`,
];

Deno.test("readDigitCounts finds the count in any wording, and fails a wrong one", () => {
  for (const style of DIGIT_STYLES) {
    const judge = (count: (n: number) => number): string =>
      verdict(readDigitCounts(outputs((n) => style(n, count(n)))));
    assertEquals(judge((n) => String(n).length), "passed", style(10, 2));
    assertEquals(judge((n) => String(n).length + 1), "failed", style(10, 2));
    assertEquals(judge((n) => String(n - 1).length), "failed", style(10, 2));
    assertEquals(judge(() => 2), "failed", style(10, 2));
  }
});

Deno.test("readDigitCounts says what was printed and what is right", () => {
  const doubts = readDigitCounts(outputs((n) => `${n} has ${String(n - 1).length} digits`));
  assertStringIncludes(
    doubts.get(10)!.message,
    "gives 1 as the number of digits, but 10 has 2 digits",
  );
  assertEquals(verdict(readDigitCounts(outputs(() => ""))), "failed");
});
