/** Triangles, drawn to scale. */

import { classifyTriangle } from "../methods/triangles.ts";
import { COLOURS, element, label, moved, type Picture, picture } from "../drawing/svg.ts";

type Sides = readonly [number, number, number];

const COLUMNS = 4;
const CELL = 180;
/** The length at which the longest side of all is drawn. */
const LONGEST = 160;
const CAPTION = 56;

/** The triangle on its longest side, which starts at the origin: the base, and the apex. */
function layOut(sides: Sides, scale: number): { base: number; x: number; height: number } {
  const [left, right, base] = sides.map((side) => side * scale).sort((a, b) => a - b);
  const x = (base ** 2 + left ** 2 - right ** 2) / (2 * base);
  return { base, x, height: Math.sqrt(Math.max(0, left ** 2 - x ** 2)) };
}

function figure(sides: Sides, scale: number): string[] {
  const kind = classifyTriangle(...sides);
  const name = label(CELL / 2, 16, sides.join(", "), { "font-weight": "bold" });
  if (kind === null) return [name, label(CELL / 2, 34, "no triangle")];
  const { base, x, height } = layOut(sides, scale);
  const start = (CELL - base) / 2;
  const corners = [start, 0, start + base, 0, start + x, -height];
  const points = corners.map((n) => n.toFixed(1)).join(" ");
  const pen = { stroke: COLOURS.blue, "stroke-width": 2, "stroke-linejoin": "round" };
  return [
    element("polygon", { points, fill: COLOURS.paleBlue, ...pen }),
    name,
    label(CELL / 2, 34, `${kind.sides} and ${kind.angles}`),
  ];
}

/** Each set of sides with its classes, all to one scale. */
export function trianglesPicture(triangles: readonly Sides[]): Picture {
  const possible = triangles.filter((sides) => classifyTriangle(...sides) !== null);
  const scale = LONGEST / Math.max(1, ...possible.flat());
  const shapes: string[] = [];
  let y = 0;
  for (let first = 0; first < triangles.length; first += COLUMNS) {
    const row = triangles.slice(first, first + COLUMNS);
    const drawn = row.filter((sides) => possible.includes(sides));
    y += Math.ceil(Math.max(0, ...drawn.map((sides) => layOut(sides, scale).height)));
    shapes.push(...row.map((sides, i) => moved(i * CELL, y, figure(sides, scale))));
    y += CAPTION;
  }
  return picture(
    `Triangles drawn to scale, with sides ${triangles.map((sides) => sides.join(" ")).join("; ")}`,
    Math.min(triangles.length, COLUMNS) * CELL,
    Math.max(0, y - 14),
    shapes,
  );
}
