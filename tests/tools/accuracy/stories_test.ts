import { assertEquals } from "@std/assert";
import { absentFrom } from "./stories.ts";

/** The turns are the program's and the player's by turns. */
function absent(message: string, ...turns: string[]): string[] {
  const transcript = turns.map((text, index) => (
    { from: index % 2 ? "player" as const : "program" as const, text }
  ));
  return absentFrom({ message, transcript });
}

Deno.test("absentFrom() finds a player who never played", () => {
  assertEquals(absent("Ben took the last bean from Ada.", "Name?", "Ada", "Benefit"), ["ben"]);
  assertEquals(absent(`turn("Ada", 7) returned 0.`), []);
});

Deno.test("absentFrom() finds what was not typed, though it was shown", () => {
  assertEquals(absent(`After "21" was typed, it ended.`, "21 beans", "2"), ["21"]);
  assertEquals(absent(`A move (typed "A", then "3") failed.`, "?", "B", "?", "3"), ["a"]);
  assertEquals(absent("Ada picked 0 and then 4.", "?", "Ada", "?", "0"), ["4"]);
  assertEquals(absent("Given 3 4 5, it ended.", "?", "3 4 5"), []);
});

Deno.test("absentFrom() finds what was not shown, though it was typed", () => {
  assertEquals(absent("It should leave 4, but the program shows 1.", "21 left", "1"), ["1"]);
  assertEquals(absent("The tally says 2 and 0.", "Wins: 2 to 1"), ["0"]);
  assertEquals(absent("It printed 15 rows, and should show 14.", "1"), []);
});

Deno.test("absentFrom() accepts a number that is spelt or drawn", () => {
  assertEquals(absent("The program shows 3.", "Three left"), []);
  assertEquals(absent("The program shows 3.", "Left: o o o"), []);
  assertEquals(absent("The program shows 3.", "Left: o o o o"), ["3"]);
});
