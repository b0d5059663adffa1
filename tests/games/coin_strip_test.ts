import { assert, assertAlmostEquals, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { coinMoveFault } from "../../lib/games/coins.ts";
import { CoinStrip, scriptedTerminal, seededRandom } from "../../mod.ts";
import { forAll, range } from "../methods/property.ts";

Deno.test("CoinStrip follows a model made of booleans, through legal and illegal moves", () => {
  const number = fc.oneof(fc.integer({ min: -1, max: 6 }), fc.constantFrom(0.5, NaN, 1, 1, 2));
  const strips = fc.array(fc.boolean(), { minLength: 1, maxLength: 12 });
  forAll(
    fc.tuple(strips, fc.array(fc.tuple(number, number), { minLength: 30 })),
    ([start, moves]) => {
      const strip = [...start];
      const squares = (): number[] => [...strip.keys()].filter((square) => strip[square]);
      const game = new CoinStrip(squares());
      let player = 1;
      for (const [coin, spaces] of moves) {
        const from = squares()[coin];
        const legal = [1, 2, 3, 4, 5, 6].includes(spaces) &&
          range(1, spaces).every((step) => strip[from - step] === false);
        assertEquals(game.isValidMove(coin, spaces), legal);
        assertEquals(game.setResource(coin, spaces), legal);
        if (legal) [strip[from], strip[from - spaces], player] = [false, true, 3 - player];
        assertEquals(squares().map((_, i) => game.getResource(i)), squares());
        assertEquals(game.getPlayer(), player);
        assertEquals(game.isGameOver(), !strip.join().includes("false,true"));
      }
    },
    200,
  );
});

Deno.test("coinMoveFault names the rule that was broken", () => {
  const fault = (coin: number, spaces: number): string =>
    coinMoveFault([2, 5, 9], { coin, spaces })!;
  assertMatch(fault(3, 1), /no coin 3.*0 to 2/);
  assertMatch(fault(1, -1), /only to the left/);
  assertMatch(fault(1, 0), /at least one space/);
  assertMatch(fault(1, 3), /occupied.*at most 2 spaces/);
  assertMatch(fault(1, 4), /jump over coin 0/);
  assertMatch(fault(0, 3), /off the end/);
});

Deno.test("CoinStrip.random deals 3 coins half of the time, 4 a quarter, and so on", () => {
  const games = range(1, 8000).map((seed) => CoinStrip.random(seededRandom(seed)));
  for (const coins of [3, 4, 5, 6]) {
    const share = games.filter((game) => game.squares.length === coins).length / games.length;
    assertAlmostEquals(share, 2 ** (2 - coins), 0.02);
  }
  assert(games.every((game) => game.squares.length >= 3 && !game.isGameOver()));
  assert(new Set(games.map(String)).size > 1000);
});

Deno.test("CoinStrip.random is playable and fits 80 columns at the extremes of chance", () => {
  for (const always of [0, 0.49, 0.5, 1 - 2 ** -53]) {
    const game = CoinStrip.random(() => always);
    assert(game.squares.length >= 3 && !game.isGameOver());
    assert(String(game).split("\n").every((line) => line.length <= 80));
  }
});

Deno.test("CoinStrip.displayBoard numbers the coins, and keeps the strip's length", () => {
  const game = new CoinStrip([1, 3]);
  game.setResource(1, 1);
  const terminal = scriptedTerminal([]);
  game.displayBoard(terminal);
  assertEquals(terminal.transcript, "+---+---+---+---+\n|   | 0 | 1 |   |\n+---+---+---+---+\n");
  assertThrows(() => new CoinStrip([2 ** 40]).displayBoard(terminal), RangeError, "at most 1000");
});

Deno.test("CoinStrip shares no array with its caller", () => {
  const squares = [2, 5];
  const game = new CoinStrip(squares);
  squares[0] = game.squares[1] = 9;
  assertEquals(game.squares, [2, 5]);
});

Deno.test("CoinStrip.setPlayer gives the turn", () => {
  const game = new CoinStrip([2]);
  game.setPlayer(2);
  assertEquals(game.getPlayer(), 2);
});
