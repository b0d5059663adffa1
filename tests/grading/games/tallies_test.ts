import { assert, assertEquals } from "@std/assert";
import { talliesIn } from "../../../lib/grading/reading/tallies.ts";
import { markPlayers } from "../../../lib/grading/reading/endings.ts";

const read = (text: string) => talliesIn(markPlayers(text, ["ada", "ben"])).map(String);

Deno.test("talliesIn() gives each number to its own player", () => {
  const texts = [
    "Ada: 2\nBen: 0",
    "Ben won 0 games and Ada won 2.",
    "2 for Ada, 0 for Ben",
    "Ada 2 - 0 Ben",
    "Wins (Ada, Ben): 2, 0",
    "Ada won twice. Ben won no games.",
  ];
  for (const text of texts) {
    assert(read(text).includes("2,0"), text);
    assert(!read(text).includes("0,2"), text);
  }
});

Deno.test("talliesIn() finds none in a goodbye", () => {
  assertEquals(read("Thanks for playing, Ada and Ben!"), []);
});
