import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { choose, factorial, pascalRows } from "../../mod.ts";
import { forAll, range } from "./property.ts";

/** The coefficient of x^r in (x + 1)^n, read from its digits when x is 2^256. */
const coefficient = (n: number, r: number): bigint =>
  BigInt.asUintN(256, (2n ** 256n + 1n) ** BigInt(n) >> BigInt(256 * r));

Deno.test("pascalRows holds the coefficients of (x + 1)^n", () => {
  const expected = range(0, 56).map((n) => range(0, n).map((r) => Number(coefficient(n, r))));
  assertEquals(pascalRows(57), expected);
  assertEquals(pascalRows(0), []);
});

Deno.test("choose is the exact coefficient, or throws when that is unsafe", () => {
  forAll(fc.tuple(fc.nat(90), fc.nat(90)), ([n, r]) => {
    const exact = coefficient(n, r);
    if (exact <= Number.MAX_SAFE_INTEGER) assertEquals(choose(n, r), Number(exact));
    else assertThrows(() => choose(n, r), RangeError, "too large");
  });
});

Deno.test("choose answers at once for a huge n", () => {
  const n = Number.MAX_SAFE_INTEGER;
  assertEquals([choose(n, 0), choose(n, 1), choose(n, n - 1)], [1, n, n]);
  assertThrows(() => choose(n, 2 ** 52), RangeError, "too large");
});

Deno.test("factorial gives the coefficients by the handout's formula", () => {
  forAll(fc.tuple(fc.nat(100), fc.nat(100)), ([r, s]) => {
    assertEquals(factorial(r + s) / (factorial(r) * factorial(s)), coefficient(r + s, r));
  }, 100);
  assertEquals(factorial(10), 3628800n);
  assertEquals(String(factorial(10_000)).length, 35660);
});
