import { assertEquals } from "@std/assert";
import { findCounter } from "../../../lib/grading/reading/counter.ts";
import { range } from "../../methods/property.ts";

function counterOf(show: (left: number) => string) {
  const lefts = range(10, 20).reverse();
  return findCounter(lefts.map(show), (counts) => String(counts) === String(lefts));
}

Deno.test("findCounter() reads the count, and no other number of the prompt", () => {
  const shows = [
    (left: number) => `There are ${left} beans left.\nPlayer ${1 + left % 2}, pick (1-3):`,
    (left: number) => `[round ${21 - left}] ${left}/21 >`,
    (left: number) => `Quedan ${left}. ¿Cuántos (1, 2 o 3)?`,
    (left: number) => `${"o ".repeat(left)}\nHow many do you want?`,
  ];
  for (const show of shows) assertEquals(counterOf(show)?.read(show(6))[0], 6, show(6));
});

Deno.test("findCounter() finds none where the count is not shown, or is wrong", () => {
  assertEquals(counterOf(() => "Pick (1-3):"), null);
  assertEquals(counterOf((left) => `${left + 1} left. Pick:`), null);
});
