import { assertEquals, assertThrows } from "@std/assert";
import { Dialogue } from "../../../../lib/grading/checks/dialogue.ts";
import { failIfFrozen, Unplayable } from "../../../../lib/grading/checks/games/learn/unplayable.ts";

const STARTS = ["| 0 |   | 1 | 2 |", "|   | 0 | 1 |   | 2 |", "| 0 | 1 |   |   | 2 |"].map((row) =>
  `Type a coin's number, then how far to move it.\n${row}\nPlayer 1, enter your move:`
);

function judge(after: string) {
  const probes = STARTS.map((before) => ({
    before,
    words: ["1", "1"] as [string, string],
    output: after,
    pieces: [after],
    stop: { kind: "waiting" as const },
    dialogue: () => new Dialogue(1),
  }));
  return failIfFrozen(probes, STARTS);
}

Deno.test("failIfFrozen fails a game whose turn passes with no board", () => {
  assertThrows(() => judge("Player 2, enter your move:"), Unplayable, "no board was shown");
});

Deno.test("failIfFrozen does not take a refusal for a turn that passed", () => {
  assertEquals(judge("Please type two whole numbers.\nPlayer 1, enter your move:"), undefined);
});
