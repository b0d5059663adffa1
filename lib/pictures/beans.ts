/** Which bean counts win. */

import { bestBeanMove } from "../games/computer.ts";
import { requireInteger } from "../require.ts";
import { COLOURS, element, label, moved, type Picture, picture } from "../drawing/svg.ts";

/** A multiple of four, so that the losing counts line up. */
const COLUMNS = 12;
const CELL = 54;

function cell(left: number): string[] {
  const take = bestBeanMove(left);
  const [fill, ink] = take === null ? [COLOURS.blue, COLOURS.blank] : [COLOURS.blank, COLOURS.ink];
  return [
    element("rect", { x: 2, y: 2, width: 50, height: 50, rx: 6, fill, stroke: COLOURS.line }),
    label(CELL / 2, 19, left, { fill: ink, "font-size": 18, "font-weight": "bold" }),
    label(CELL / 2, 39, take === null ? "loses" : `take ${take}`, { fill: ink, "font-size": 12 }),
  ];
}

/** Each count from 1 to `most`, with its winning move, or shaded when it has none. */
export function beansPicture(most: number): Picture {
  requireInteger("most", most, 1, 600);
  const cells = Array.from(
    { length: most },
    (_, i) => moved(i % COLUMNS * CELL, Math.floor(i / COLUMNS) * CELL, cell(i + 1)),
  );
  return picture(
    `Bean counts from 1 to ${most}: the multiples of 4 lose for the player about to move`,
    Math.min(most, COLUMNS) * CELL,
    Math.ceil(most / COLUMNS) * CELL,
    cells,
  );
}
