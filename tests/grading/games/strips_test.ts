import { assertEquals } from "@std/assert";
import { inferFrom, type Observation } from "../../../lib/grading/reading/strips/inference.ts";
import { seededRandom } from "../../../mod.ts";
import { range } from "../../methods/property.ts";
import { drawStrip, stripStyle } from "./styles.ts";

type Draw = (squares: number[]) => string;
type Words = (squares: number[], coin: number, spaces: number) => [string, string];

const asHandout: Words = (_, coin, spaces) => [String(coin + 1), String(spaces)];

/** What is inferred from forty random strips of twelve squares, and one legal move in each. */
function study(draw: Draw, words: Words) {
  const random = seededRandom(7);
  const starts: string[] = [];
  const observations: Observation[] = [];
  while (starts.length < 40) {
    const squares = range(0, 11).filter(() => random() < 0.4);
    const coin = Math.floor(random() * squares.length);
    const spaces = Math.min(1 + starts.length % 2, squares[coin] - (squares[coin - 1] ?? -1) - 1);
    if (squares.length < 3 || spaces === 0) continue;
    const before = `${draw(squares)}\nPlayer 1, your move:`;
    const output = `${draw(squares.with(coin, squares[coin] - spaces))}\nPlayer 2, your move:`;
    starts.push(before);
    observations.push({ before, words: words(squares, coin, spaces), output });
  }
  return inferFrom(starts)(observations)[0];
}

const row = (coin: (index: number) => string, gap: string, between = ""): Draw => (squares) =>
  range(0, 11).map((at) => squares.includes(at) ? coin(squares.indexOf(at)) : gap).join(between);

Deno.test("inferFrom() reads a strip that it has not seen, in each of 60 generated styles", () => {
  for (const seed of range(1, 60)) {
    const style = stripStyle(seed);
    const labels = range(style.from, 12).map(String);
    const draw: Draw = (squares) => drawStrip(style, squares, labels, 12);
    const { reading, explained } = study(draw, (squares, coin, spaces) => [
      style.naming === "square" ? String(squares[coin] + style.from) : labels[coin],
      String(spaces),
    ]);
    assertEquals(explained, 40, `style ${seed}`);
    const output = `${draw([0, 1, 5, 11])}\nPlayer 2, your move:`;
    assertEquals(reading.read(output)?.squares, [0, 1, 5, 11], `style ${seed}`);
  }
});

Deno.test("inferFrom() lets the moves decide whether 0 is a coin or a gap", () => {
  for (const [coin, gap] of ["0*", "*0", "01", "10"]) {
    const draw = row(() => coin, gap, " ");
    const { reading } = study(draw, asHandout);
    assertEquals(reading.read(`${draw([2, 4, 5])}\nPlayer 1, your move:`)?.squares, [2, 4, 5]);
  }
});

Deno.test("inferFrom() tells a distance from a destination, and a count from a square", () => {
  const draw = row(() => "o", "_");
  const account = (words: Words) => {
    const { naming, meaning, swapped } = study(draw, words);
    return [naming.kind, meaning.kind, swapped];
  };
  assertEquals(account(asHandout), ["count", "distance", false]);
  assertEquals(
    account((squares, coin, spaces) => [`${squares[coin]}`, `${squares[coin] - spaces}`]),
    ["square", "destination", false],
  );
  assertEquals(account((_, coin, spaces) => [`${spaces}`, `${coin}`]), ["count", "distance", true]);
});

Deno.test("inferFrom() finds no game where moves change nothing", () => {
  const starts = ["o_o_o\nMove:", "_oo_o\nMove:", "o__oo\nMove:"];
  const observations = starts.map((before): Observation => ({
    before,
    words: ["3", "1"],
    output: before,
  }));
  assertEquals(inferFrom(starts)(observations), []);
});
