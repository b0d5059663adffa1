import { assertEquals } from "@std/assert";
import { mentionsOf } from "../../../lib/grading/reading/endings.ts";
import { announcement, type Naming } from "../../../lib/grading/reading/announcements.ts";

const named = (lastMoveWins: boolean): Naming => ({
  mentions: mentionsOf({ labels: ["ada", "ben"], title: null }),
  names: ["Ada", "Ben"],
  lastMoveWins,
});

/** Each says that Ada has won. */
const ENDINGS = [
  "Ada wins!",
  "The winner is Ada.",
  "Congratulations, Ada!",
  "Ben loses.",
  "Ben took the last stick and loses. Ada wins.",
  "Ben lost, so Ada is the winner",
  "Ada beats Ben!",
  "Winner: Ada   Loser: Ben",
  "Loser = Ben Winner = Ada",
  "Ada took the last one and beats Ben.",
  "Ben has no luck and loses to Ada.",
  "Ben tried hard but is beaten by Ada.",
  "Ada is last to move, and wins against Ben!",
  "Ben was beaten by Ada.",
  "Ben was defeated by Ada.",
  "Ben did not win.",
  "Sorry Ben, you lose.",
  "Ada, you win!",
  "This round goes to Ada.\nAda: 0 wins\nBen: 3 wins",
  "Ada wins! Does Ben want to win the next one?",
  "¡Ada gana!",
  "Ben hat verloren.",
];

Deno.test("announcement() tells the winner from the loser, however an ending puts it", () => {
  for (const text of ENDINGS) {
    const verdicts = ([0, 1] as const).map((winner) =>
      announcement({ text, winner }, named(false))
    );
    assertEquals(verdicts, ["right", "wrong"], text);
  }
});

Deno.test("announcement() knows a numbered player by any spelling, and not by a bare number", () => {
  const mentions = mentionsOf({ labels: ["1", "2"], title: "player" });
  const say = (text: string) => announcement({ text, winner: 1 }, { ...named(false), mentions });
  for (const text of ["Player 2 wins", "P2 WINS", "The second player won in 1 move", "Winner: 2"]) {
    assertEquals(say(text), "right", text);
  }
  assertEquals(say("Player one wins after 2 moves"), "wrong");
  assertEquals(say("Somebody wins after 2 moves"), "nameless");
});

Deno.test("announcement() gives no verdict on words that it does not know", () => {
  for (const text of ["Ada voitti!", "Ben kazandı", "Ada, Ben: 終わり"]) {
    assertEquals(announcement({ text, winner: 0 }, named(true)), "unclear", text);
  }
});

Deno.test("announcement() does not credit an ending that says the same of both", () => {
  assertEquals(announcement({ text: "Ada wins!\nBen wins!", winner: 0 }, named(true)), "both");
});
