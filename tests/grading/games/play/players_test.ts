import { assertEquals } from "@std/assert";
import { findPlayers, nameOf, onlyPlayer } from "../../../../lib/grading/reading/players.ts";
import { range } from "../../../methods/property.ts";

/** Three games of six moves, in which `ask` is given the mover, the other and the move's number. */
function games(names: string[], ask: (mover: string, other: string, move: number) => string) {
  return range(1, 3).map((game) =>
    range(0, 5).map((move) =>
      `${20 + game - move} left\n` + ask(names[move % 2], names[1 - move % 2], move + 1)
    )
  );
}

const CASES: [string[], Parameters<typeof games>[1]][] = [
  [["Ada", "Ben"], (mover) => `${mover}, take 1-3:`],
  [["Player 1", "Player 2"], (mover, _, move) => `Move ${move}. ${mover}, enter 2 numbers:`],
  [["Player 0", "Player 1"], (mover) => `It is ${mover}'s turn.\nMove:`],
  [["Blue", "Red"], (mover) => `(${mover}) >`],
  [["Ada", "Ben"], (mover, other) => `${other} waits. Go, ${mover}!`],
  [["Jugador 1", "Jugador 2"], (mover) => `Turno de ${mover}:`],
];

Deno.test("findPlayers() finds the word that alternates, and reads whose move it is", () => {
  for (const [names, ask] of CASES) {
    const outputs = games(names, ask);
    const players = findPlayers(outputs)!;
    const movers = outputs[0].map((output) => nameOf(players, players.mover(output)!));
    assertEquals(movers, [...names, ...names, ...names], outputs[0][0]);
  }
});

Deno.test("findPlayers() finds no one where only a count changes", () => {
  assertEquals(findPlayers(games([], (_, __, move) => `Move ${move}:`)), null);
});

Deno.test("onlyPlayer() sees that one player is asked for every move", () => {
  assertEquals(onlyPlayer(["Player 1, go:", "P1, go:", "Player one:"]), true);
  assertEquals(onlyPlayer(["Player 1, go:"]), false);
  assertEquals(onlyPlayer(["Player 1, go:", "Player 2, go:", "Player 1, go:"]), false);
  assertEquals(onlyPlayer(["Ada, go:", "Next:", "Ada, go:"]), false);
});
