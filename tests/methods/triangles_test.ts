import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { classifyTriangle, printTriangle, scriptedTerminal, type TriangleKind } from "../../mod.ts";
import { forAll } from "./property.ts";

/** Without sorting: Heron's formula for the area, and the law of cosines at every corner. */
function byHeron(sides: number[]): TriangleKind | null {
  const [a, b, c] = sides.map(BigInt);
  const area = (a + b + c) * (b + c - a) * (a + c - b) * (a + b - c);
  if (sides.some((side) => side <= 0) || area <= 0n) return null;
  const cosines = (a * a + b * b - c * c) * (a * a + c * c - b * b) * (b * b + c * c - a * a);
  return {
    sides: (["equilateral", "isosceles", "scalene"] as const)[new Set(sides).size - 1],
    angles: cosines === 0n ? "right" : cosines < 0n ? "obtuse" : "acute",
  };
}

Deno.test("classifyTriangle agrees with Heron's formula and the law of cosines", () => {
  for (const side of [fc.integer({ min: -2, max: 13 }), fc.maxSafeInteger(), fc.maxSafeNat()]) {
    forAll(fc.tuple(side, side, side), (sides) => {
      assertEquals(classifyTriangle(...sides), byHeron(sides));
    }, 2000);
  }
});

Deno.test("classifyTriangle sees a difference of 1 in sides near 2^53", () => {
  const k = Math.floor(2 ** 53 / 5) - 1;
  const angles = [-1, 0, 1].map((step) => classifyTriangle(5 * k + step, 3 * k, 4 * k)?.angles);
  assertEquals(angles, ["acute", "right", "obtuse"]);
});

Deno.test("printTriangle prints the perimeter and leaves the inside blank", () => {
  const printed = (c: string, n: number): string => {
    const terminal = scriptedTerminal([]);
    printTriangle(c, n, terminal);
    return terminal.transcript;
  };
  assertEquals(printed("*", 5), "*\n**\n* *\n*  *\n*****\n");
  assertEquals([printed("#", 1), printed("🌲", 2)], ["#\n", "🌲\n🌲🌲\n"]);
  forAll(fc.integer({ min: 2, max: 60 }), (n) => {
    assertEquals(printed("x", n).match(/x/g)?.length, 3 * (n - 1));
  }, 30);
});
