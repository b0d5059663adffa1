import { assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { digit, isSquare, norm, numDigits } from "../../mod.ts";
import { forAll, range } from "./property.ts";

const digitsOf = (n: number): string => BigInt(Math.abs(n)).toString();
const nearPowersOfTen = range(0, 15).flatMap((e) => [10 ** e - 1, 10 ** e, -(10 ** e)]);
const integers = fc.oneof(fc.maxSafeInteger(), fc.constantFrom(...nearPowersOfTen));

Deno.test("isSquare is true of the squares up to 10,000 and of nothing else", () => {
  assertEquals(range(-100, 10_000).filter(isSquare), range(0, 100).map((root) => root * root));
});

Deno.test("isSquare tells a large square from its neighbours", () => {
  forAll(fc.bigInt({ min: 2n, max: 94906265n }), (root) => {
    const near = [-1n, 0n, 1n].map((step) => Number(root * root + step));
    assertEquals(near.map(isSquare), [false, true, false]);
  });
  assertEquals([94906265 ** 2 - 1, Number.MAX_SAFE_INTEGER].map(isSquare), [false, false]);
});

Deno.test("numDigits is the length of the number written out", () => {
  forAll(integers, (n) => assertEquals(numDigits(n), digitsOf(n).length));
});

Deno.test("digit reads the number written out, from the right", () => {
  forAll(fc.tuple(integers, fc.nat(20)), ([n, position]) => {
    assertEquals(digit(n, position), Number(digitsOf(n).at(-1 - position) ?? 0));
  });
  assertEquals(digit(78, Number.MAX_SAFE_INTEGER), 0);
});

Deno.test("norm is exact on Pythagorean quadruples", () => {
  const part = fc.integer({ min: -999, max: 999 });
  forAll(fc.tuple(part, part, part), ([m, n, p]) => {
    assertEquals(norm(2 * m * p, 2 * n * p, p * p - m * m - n * n), p * p + m * m + n * n);
  });
});

Deno.test("norm survives squares that overflow or vanish", () => {
  for (const scale of [1e200, 1e-200, 1e-160, 0.5]) {
    assertAlmostEquals(norm(2 * scale, -3 * scale, 6 * scale) / scale, 7, 1e-14);
  }
});
