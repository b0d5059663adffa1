import { assert, assertEquals, assertThrows } from "@std/assert";
import { bookOf } from "../../../../lib/grading/checks/games/rules/book.ts";
import { audit } from "../../../../lib/grading/checks/games/rules/audit.ts";
import type { Rules } from "../../../../lib/grading/checks/games/rules/rules.ts";
import { setupOf } from "../../../../lib/grading/checks/games/rules/settings.ts";
import { ticTacToe } from "../../../../lib/grading/checks/games/rules/tic_tac_toe.ts";
import { hintOf } from "../../../../lib/grading/reading/hints.ts";

Deno.test("tic-tac-toe's book has each line for each player, a ninth-move win and a draw", () => {
  const book = bookOf(ticTacToe, []);
  const wins = book.filter(({ result }) => result !== "draw");
  const single = wins.filter(({ why }) => !why.includes(" and "));
  assertEquals(new Set(single.map(({ result, why }) => `${result} ${why}`)).size, 16);
  // Of the 28 pairs of lines, 6 are parallel, and so cannot be completed by one move.
  assertEquals(new Set(wins.map(({ why }) => why)).size, 8 + 22);
  assert(wins.some(({ turns }) => turns.length === 9));
  assert(wins.length < book.length);
});

Deno.test("audit names the fault in rules", () => {
  const rules: Rules = ticTacToe;
  audit(rules);
  const faults: [Partial<Rules>, string][] = [
    [{ result: () => null }, "no result, and no legal move"],
    [{ parts: { row: 2, column: 3 } }, 'does not fit "parts"'],
    [{ next: (board) => (board as number[]).fill(0) }, "changed the position"],
    [{ illegal: { odd: () => [] } }, 'no move was ever "odd"'],
    [{ visible: () => ({ hint: null }) }, '"visible" must give'],
    [{ why: undefined }, 'a function "why"'],
  ];
  for (const [change, fault] of faults) {
    assertThrows(() => audit({ ...rules, ...change }), Error, fault);
  }
});

Deno.test("setupOf refuses rules that the referee cannot judge", () => {
  const refused: [string, Record<string, unknown>, string][] = [
    ["nim", { take: "2..4" }, '"take" must be'],
    ["nim", { piles: 3, against: "computer" }, '"against" must be'],
    ["nim", { piles: 3, start: [3, 4] }, '"start" must be'],
    ["nim", { lats: "loses" }, 'Did you mean "last"'],
    ["guess-the-number", { range: "1..1000000" }, '"range" must be'],
    ["tic-tac-toe", { size: 4 }, "takes no rules"],
  ];
  for (const [game, rules, message] of refused) {
    assertThrows(() => setupOf(game, rules), Error, message);
  }
});

Deno.test("hintOf tells what is said of the guess from what is said of the secret", () => {
  const higher = [
    "Too low.",
    "Low",
    "Higher!",
    "X > 40",
    "Try a bigger number.",
    "Your guess is lower than my number.",
    "The number is greater than 40.",
    "40 is less than the secret number",
    "Your guess should be higher. You have 3 more tries.",
  ];
  for (const text of higher) assertEquals(hintOf(text), { side: "higher", sure: true }, text);
  assertEquals(hintOf("Lower")?.side, "lower");
  assertEquals(hintOf("The number is greater")?.sure, false);
  assertEquals(hintOf("Kevés."), null);
});
