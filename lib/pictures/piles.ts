/** Piles of sticks. */

import { nimSum } from "../games/nim_sum.ts";
import type { Piles } from "../games/piles.ts";
import { requireInteger } from "../require.ts";
import { COLOURS, element, label, moved, type Picture, picture } from "../drawing/svg.ts";

const ROW = 38;
const STICK = 16;
const LEFT = 60;
const MOST_STICKS = 63;

/** A row of sticks for each pile, with its size in binary, and the nim-sum below. */
export function pilesPicture(piles: Piles): Picture {
  for (const [i, sticks] of piles.entries()) requireInteger(`piles[${i}]`, sticks, 0, MOST_STICKS);
  const most = Math.max(8, ...piles);
  const bits = most.toString(2).length;
  const width = LEFT + most * STICK + 50 + bits * 10;
  const inBinary = (n: number): string =>
    label(width, 14, `${n} = ${n.toString(2).padStart(bits, "0")}`, {
      "text-anchor": "end",
      "font-family": "monospace",
    });
  const name = (words: string): string => label(0, 14, words, { "text-anchor": "start" });
  const stick = (i: number): string =>
    element("rect", { x: LEFT + i * STICK, width: 6, height: 28, rx: 3, fill: COLOURS.wood });
  const rows = piles.map((sticks, pile) => [
    name(`Pile ${pile + 1}`),
    ...Array.from({ length: sticks }, (_, i) => stick(i)),
    inBinary(sticks),
  ]);
  const rule = element("path", { d: `M0 -2H${width}`, stroke: COLOURS.line });
  rows.push([rule, name("Nim-sum"), inBinary(nimSum(piles))]);
  return picture(
    `Piles of ${piles.join(", ")} sticks, with nim-sum ${nimSum(piles)}`,
    width,
    piles.length * ROW + 22,
    rows.map((row, i) => moved(0, i * ROW, row)),
  );
}
