import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { beansPicture } from "../../lib/pictures/beans.ts";
import { pascalPicture } from "../../lib/pictures/pascal.ts";
import { pilesPicture } from "../../lib/pictures/piles.ts";
import { replayPicture } from "../../lib/pictures/replay.ts";
import { COLOURS, label } from "../../lib/drawing/svg.ts";
import { trianglesPicture } from "../../lib/pictures/triangles.ts";
import { CoinStrip } from "../../mod.ts";

const found = (svg: string, pattern: RegExp): string[] =>
  [...svg.matchAll(pattern)].map((match) => match[1]);
const words = (svg: string): string[] => found(svg, />([^<]*)<\/text>/g);
const boxes = (svg: string, fill: string): number =>
  found(svg, /<rect[^>]*fill="(.*?)"/g).filter((colour) => colour === fill).length;

Deno.test("CoinStrip draws itself for Jupyter, with each coin over its square's number", () => {
  const game = new CoinStrip([2, 5, 9]);
  const svg = Reflect.get(game, Symbol.for("Jupyter.display")).call(game)["image/svg+xml"];
  const ruler = found(svg, /<text x="(\d+)"[^>]*font-size="11"/g);
  assertEquals(found(svg, /<circle cx="(\d+)"/g).map((x) => ruler.indexOf(x)), [2, 5, 9]);
});

Deno.test("replayPicture captions each move, and refuses an illegal one", () => {
  const { svg } = replayPicture([1, 3], [{ coin: 0, spaces: 1 }, { coin: 1, spaces: 2 }]);
  assertEquals(words(svg).filter((text) => text.length > 1), [
    "The start",
    "Player 1: coin 0 by 1",
    "Player 2: coin 1 by 2, and wins",
  ]);
  assertThrows(() => replayPicture([1, 3], [{ coin: 1, spaces: 3 }]), RangeError, "jump");
});

Deno.test("pilesPicture draws every stick, and the nim-sum", () => {
  const { svg } = pilesPicture([4, 5, 0, 8]);
  assertEquals([boxes(svg, COLOURS.wood), words(svg).at(-1)], [17, "9 = 1001"]);
});

Deno.test("beansPicture marks the multiples of four as losing", () => {
  const { svg } = beansPicture(9);
  assertStringIncludes(words(svg).join(), "3,take 3,4,loses,5,take 1");
  assertEquals(boxes(svg, COLOURS.blue), 2);
});

Deno.test("trianglesPicture draws all its triangles to one scale", () => {
  const { svg } = trianglesPicture([[3, 5, 4], [1, 2, 3], [10, 6, 6]]);
  const lengths = found(svg, /points="(.*?)"/g).flatMap((points) => {
    const at = points.split(" ").map(Number);
    return [0, 2, 4].map((i) => Math.hypot(at[i] - at[(i + 2) % 6], at[i + 1] - at[(i + 3) % 6]));
  }).sort((a, b) => a - b);
  assertEquals(lengths.length, 6);
  [3, 4, 5, 6, 6, 10].forEach((side, i) =>
    assertAlmostEquals(lengths[i] / lengths[0], side / 3, 0.01)
  );
  assert(words(svg).includes("no triangle"));
});

Deno.test("pascalPicture shades the 3^k odd entries of the first 2^k rows", () => {
  assertEquals([8, 32].map((rows) => boxes(pascalPicture(rows).svg, COLOURS.blue)), [27, 243]);
});

Deno.test("label keeps markup as text", () => {
  assertEquals(words(label(0, 0, "<b>&")), ["&#60;b&#62;&#38;"]);
});
