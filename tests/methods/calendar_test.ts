import { assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { dayNumber, numberOfDays, scriptedTerminal } from "../../mod.ts";
import { forAll } from "./property.ts";

const DAY = 24 * 60 * 60 * 1000;
const years = fc.oneof(fc.nat(3000), fc.nat(30).map((n) => n * 100), fc.maxSafeNat());

/** A date in a year with the same calendar, which repeats every 400 years. */
function dateOf(year: number, month: number, day: number): Date {
  return new Date(Date.UTC(2000 + Number(BigInt(year) % 400n), month - 1, day));
}

Deno.test("numberOfDays agrees with Date", () => {
  forAll(fc.tuple(years, fc.integer({ min: 1, max: 12 })), ([year, month]) => {
    assertEquals(numberOfDays(year, month), dateOf(year, month + 1, 0).getUTCDate());
  }, 2000);
});

Deno.test("dayNumber agrees with Date, and warns of just the dates that do not exist", () => {
  forAll(fc.tuple(years, fc.nat(13), fc.nat(32)), ([year, month, day]) => {
    const date = dateOf(year, month, day);
    const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
    const expected = exists ? (date.getTime() - dateOf(year, 1, 0).getTime()) / DAY : 0;
    const terminal = scriptedTerminal([]);
    assertEquals(dayNumber(year, month, day, terminal), expected);
    assertMatch(terminal.transcript, exists ? /^$/ : /^Warning: .*\n$/);
  }, 3000);
});

Deno.test("dayNumber never throws, and names the part that is wrong", () => {
  for (const bad of [-1, 1.5, NaN, Infinity, 2 ** 53]) {
    for (const [i, part] of ["year", "month", "day"].entries()) {
      const [year, month, day] = [2000, 1, 1].with(i, bad);
      const terminal = scriptedTerminal([]);
      assertEquals(dayNumber(year, month, day, terminal), 0);
      assertMatch(terminal.transcript, new RegExp(`${bad} is not a valid ${part}`));
    }
  }
});
