import { assertEquals } from "@std/assert";
import { FactorReader } from "../../../lib/assignments/ex5_9/factor_list.ts";

function factorise(n: number, from = 2): number[] {
  if (n === 1) return [];
  return n % from === 0 ? [from, ...factorise(n / from, from)] : factorise(n, from + 1);
}

const powers = (list: number[]): [number, number][] =>
  [...new Set(list)].map((p) => [p, list.filter((q) => q === p).length]);

type Style = (n: number, list: number[]) => string;

const STYLES: Record<string, Style> = {
  sentence: (n, list) =>
    `The prime factors of ${n} are ${new Intl.ListFormat("en").format(list.map(String))}.`,
  total: (n, list) => `${n}: ${list.join(" ")} (${list.length} in all)`,
  tail: (_, list) => `${list.join(", ")}, ${list.length} factors found`,
  bare: (_, list) => list.join(" "),
  packed: (n, list) => `${n}=${list.join("x")}`,
  grouped: (n, list) => `${n.toLocaleString("en")}: [${list.join(",")}]`,
  decimal: (n, list) => `${n}.0 = ${list.map((p) => p.toFixed(1)).join(" * ")}`,
  carets: (n, list) =>
    `${n} = ${powers(list).map(([p, k]) => k > 1 ? `${p}^${k}` : p).join(" x ")}`,
  allPowers: (n, list) => `${n} = ${powers(list).map(([p, k]) => `(${p}**${k})`).join("")}`,
  raised: (_, list) =>
    powers(list).map(([p, k]) => p + `${k}`.replace(/\d/g, (d) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+d])).join(" · "),
  column: (_, list) => list.join("\n"),
  lines: (n, list) => list.map((p) => `${p} is a prime factor of ${n}`).join("\n"),
  counted: (n, list) =>
    `${n} has ${list.length} prime factor(s): ${
      list.join(", ")
    }\nType 0 or -1 to quit, 2 or more to go on`,
  indexed: (_, list) => list.map((p, i) => `Factor ${i + 1}: ${p}`).join("\n"),
  times: (_, list) => powers(list).map(([p, k]) => `${p} occurs ${k} time(s)`).join("\n"),
  brackets: (_, list) => powers(list).map(([p, k]) => `${p} (x${k})`).join(", "),
  remark: (n, list) =>
    list.length === 1 ? "That one is prime!" : `${n} is not prime: ${list.join(" ")}`,
  reversed: (n, list) => `${list.toReversed().join(" × ")} = ${n}`,
  spanish: (n, list) =>
    list.length === 1 ? `${n} es primo` : `Factores de ${n}: ${list.join(" y ")}`,
  working: (n, list) => list.map((p) => `${n} / ${p} = ${n /= p}`).join("\n"),
  ladder: (n, list) => list.map((p) => `${(n /= p) * p} | ${p}`).join("\n") + "\n1",
};

const VALUES = [
  6,
  15,
  30,
  77,
  210,
  221,
  1001,
  7429,
  12,
  4,
  8,
  18,
  49,
  100,
  360,
  539,
  1024,
  1331,
  2,
  3,
  7,
  97,
  997,
];

/** The values whose answers get each status. */
function judge(
  style: Style,
  factors: (n: number) => number[],
): Record<string, number[] | undefined> {
  const say = (n: number): string => style(n, factors(n));
  const reader = new FactorReader(new Map([6, 35, 143, 7429].map((n) => [n, say(n)])));
  return Object.groupBy(VALUES, (n) => reader.read(n, say(n))?.status ?? "passed");
}

Deno.test("FactorReader accepts the factors in any notation", () => {
  for (const [name, style] of Object.entries(STYLES)) {
    assertEquals(judge(style, (n) => factorise(n)).passed, VALUES, name);
  }
});

Deno.test("FactorReader fails wrong factors in any notation", () => {
  const faults: Record<string, (n: number) => number[]> = {
    "each once": (n) => [...new Set(factorise(n))],
    "no last": (n) => factorise(n).slice(0, -1),
    "no first": (n) => factorise(n).slice(1),
    "last twice": (n) => [...factorise(n), factorise(n).at(-1)!],
    "with 1": (n) => [1, ...factorise(n)],
    "least and rest": (n) => [factorise(n)[0], n / factorise(n)[0]].filter((k) => k > 1),
    "all divisors": (n) =>
      Array.from({ length: n - 1 }, (_, i) => i + 2).filter((d) => n % d === 0),
  };
  const missed = Object.entries(STYLES).flatMap(([name, style]) =>
    // In a division, wrong factors give quotients that are no whole numbers.
    ["working", "ladder"].includes(name) ? [] : Object.entries(faults)
      .filter(([, factors]) => !judge(style, factors).failed).map(([fault]) => `${name}: ${fault}`)
  );
  assertEquals(missed, []);
});

Deno.test("FactorReader does not take the echo of a prime for its factor", () => {
  const noPrimes = (n: number): number[] => factorise(n).filter((p) => p < n);
  for (const name of ["sentence", "packed", "bare", "lines", "indexed"]) {
    assertEquals(judge(STYLES[name], noPrimes).failed, [2, 3, 7, 97, 997], name);
  }
});
