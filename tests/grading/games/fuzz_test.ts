import { assert } from "@std/assert";
import * as fc from "fast-check";
import { findCounter } from "../../../lib/grading/reading/counter.ts";
import { inferFrom } from "../../../lib/grading/reading/strips/inference.ts";
import { gaugerFor } from "../../../lib/grading/reading/piles/gauges.ts";
import { inferPiles, readPiles } from "../../../lib/grading/reading/piles/inference.ts";
import { talliesIn } from "../../../lib/grading/reading/tallies.ts";
import { claimsOf, markPlayers, mentionsOf } from "../../../lib/grading/reading/endings.ts";
import { findPlayers } from "../../../lib/grading/reading/players.ts";
import { numbersIn } from "../../../lib/grading/reading/views.ts";
import { forAll } from "../../methods/property.ts";

const PIECES = [
  ..."o_|[]()*+?\\^$.-:=0123 \n\n🪙①é\u200d\ud83d",
  "12",
  "Ada",
  "Ben",
  " wins",
  "P1",
];

/** Outputs that are alike enough to be taken for boards, with anything at all among them. */
const output = fc.oneof(
  { weight: 6, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60 }) },
  { weight: 6, arbitrary: fc.string({ unit: fc.constantFrom(..."o_"), minLength: 6 }) },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
);
const outputs = fc.array(output, { minLength: 8, maxLength: 12 });
const pairs = (texts: string[]) =>
  texts.slice(1).map((output, i) => ({ before: texts[i], output }));

Deno.test("inferFrom() reads any text as whole squares in order, or as nothing", () => {
  forAll(outputs, (texts) => {
    const observations = pairs(texts).map((pair) => ({
      ...pair,
      words: ["1", "1"] as [string, string],
    }));
    for (const { reading } of inferFrom(texts)(observations)) {
      for (const squares of texts.map((text) => reading.read(text)?.squares ?? [])) {
        assert(squares.every((at, i) => Number.isInteger(at) && (i === 0 || at >= squares[i - 1])));
      }
    }
  }, 300);
});

Deno.test("inferPiles() and findCounter() read any text as whole numbers, or as nothing", () => {
  forAll(outputs, (texts) => {
    const gauge = gaugerFor(texts);
    const takings = pairs(texts).map((pair, i) => ({ ...pair, name: `${i % 4}`, amount: 1 }));
    const piles = inferPiles(gauge, texts, takings);
    const counter = findCounter(texts, () => true);
    for (const text of texts) {
      const read = [...numbersIn(readPiles(gauge, piles, text)), ...counter?.read(text) ?? []];
      assert([...read, ...gauge(text).values()].every(Number.isInteger));
    }
  }, 300);
});

Deno.test("the readers of players, endings and tallies name one of two players in any text", () => {
  forAll(outputs, (texts) => {
    const game = texts.map((_, move) => texts[move % 2]);
    const players = findPlayers([game, game]);
    const mentions = mentionsOf(players ?? { labels: ["ada", "ben"], title: null });
    for (const text of texts) {
      const marked = markPlayers(text, mentions);
      const named = [players?.mover(text) ?? 0, ...claimsOf(marked).map(({ winner }) => winner)];
      assert(named.every((player) => player === 0 || player === 1));
      assert(talliesIn(marked).flat().every(Number.isInteger));
    }
  }, 300);
});
