import { assertEquals, assertStringIncludes } from "@std/assert";
import {
  PRIMES_AND_NEIGHBOURS,
  readIncluded,
  readPrimes,
} from "../../../lib/assignments/lab07/prime_list.ts";

function sieve(n: number): number[] {
  let numbers = Array.from({ length: n - 1 }, (_, index) => index + 2);
  for (let d = 2; d * d <= n; d++) numbers = numbers.filter((k) => k === d || k % d !== 0);
  return numbers;
}

const columns = (list: number[], edge = ""): string =>
  list.map((p, i) => `${edge}${String(p).padStart(5)}${i % 5 === 4 ? `${edge}\n` : ""}`).join("");

const STYLES: Record<string, (n: number, list: number[]) => string> = {
  handout: (_, list) => `Primes between 2 and n: ${list.join(" ")} `,
  echo: (n, list) => `Primes from 2 to ${n}\n${list.join("\n")}`,
  section: (_, list) => `1) ${list.join(" ")}`,
  bare: (_, list) => list.join(","),
  array: (n, list) => `primes(${n}) = [ ${list.join(", ")} ]`,
  counted: (n, list) => `There are ${list.length} primes up to ${n}: ${list.join(", ")}.`,
  total: (_, list) => `${list.join("\t")}\nTotal: ${list.length}`,
  sentence: (_, list) => `The primes are ${new Intl.ListFormat("en").format(list.map(String))}.`,
  lines: (_, list) => list.map((p) => `${p} is prime`).join("\n"),
  indexed: (_, list) => list.map((p, i) => `Prime #${i + 1}: ${p}`).join("\n"),
  columns: (n, list) => `== 2..${n} ==\n${columns(list)}`,
  table: (_, list) => columns(list, "|"),
  grouped: (n, list) =>
    `To ${n.toLocaleString("en")}: ${list.map((p) => p.toLocaleString("en")).join(", ")}`,
  decimal: (_, list) => list.map((p) => p.toFixed(1)).join(" "),
  descending: (_, list) => `Primes: ${list.toReversed().join(" ")}`,
  spanish: (n, list) => `Primos entre 2 y ${n}: ${list.join(" - ")}`,
};

const report = (style: string, n: number, list: number[]): string =>
  `${STYLES[style](n, list)}\n${n} is not a square.\n${n} has ${String(n).length} digits.`;

const SIZES = [10, 12, 25, 100, 1024];

Deno.test("readPrimes accepts the primes in any layout", () => {
  for (const style in STYLES) {
    for (const n of SIZES) {
      assertEquals(readPrimes(n, report(style, n, sieve(n))), undefined, `${style} ${n}`);
    }
  }
  assertEquals(readPrimes(10, "Primes: 2 3 5 7 10 is not a square"), undefined);
});

Deno.test("readPrimes fails a wrong list in any layout, and names the number", () => {
  const faults: [string, (list: number[]) => number[]][] = [
    ["lacks 2,", (list) => list.slice(1)],
    ["lacks 97,", (list) => list.slice(0, -1)],
    ["lacks 13,", (list) => list.filter((p) => p !== 13)],
    ["has 1,", (list) => [1, ...list]],
    ["has 101,", (list) => [...list, 101]],
    ["has 9,", (list) => [...list, 9, 25, 49].sort((a, b) => a - b)],
    ["has 5, which is there more than once", (list) => [...list, 5].sort((a, b) => a - b)],
  ];
  for (const style in STYLES) {
    for (const [words, spoil] of faults) {
      const doubt = readPrimes(100, report(style, 100, spoil(sieve(100))));
      assertEquals(doubt?.status, "failed", `${style}: ${words}`);
      assertStringIncludes(doubt!.message, words, style);
    }
  }
});

Deno.test("readPrimes leaves a verdict on every number to a person", () => {
  const lines = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((k) =>
    `${k}: ${sieve(10).includes(k) ? "prime" : "composite"}`
  );
  assertEquals(readPrimes(10, lines.join("\n"))?.status, "review");
});

Deno.test("readIncluded tells a prime n in its list from an echo of n", () => {
  for (const style in STYLES) {
    const doubted = (list: (n: number) => number[]): number[] => {
      const outputs = new Map(PRIMES_AND_NEIGHBOURS.map((n) => [n, report(style, n, list(n))]));
      return PRIMES_AND_NEIGHBOURS.filter((n) => readIncluded(n, outputs));
    };
    assertEquals(doubted(sieve), [], style);
    assertEquals(doubted((n) => sieve(n).filter((p) => p < n)).slice(0, 2), [11, 97], style);
  }
});
