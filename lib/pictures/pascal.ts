/** Pascal's triangle, with its odd entries shaded. */

import { pascalRows } from "../methods/pascal.ts";
import { COLOURS, element, label, type Picture, picture } from "../drawing/svg.ts";

/** With more rows the entries would not fit in their cells, and only the shading is drawn. */
const MOST_NUMBERED_ROWS = 16;

/** The first `count` rows. The odd entries form Sierpiński's triangle. */
export function pascalPicture(count: number): Picture {
  const rows = pascalRows(count);
  const isNumbered = count <= MOST_NUMBERED_ROWS;
  const [width, height] = isNumbered ? [40, 28] : [14, 12];
  const shapes = rows.flatMap((row, n) =>
    row.flatMap((entry, r) => {
      const [x, y] = [((count - 1 - n) / 2 + r) * width, n * height];
      const isOdd = entry % 2 === 1;
      const fill = isOdd ? COLOURS.blue : COLOURS.paleBlue;
      const cell = element("rect", { x, y, width: width - 2, height: height - 2, rx: 4, fill });
      if (!isNumbered) return [cell];
      const ink = { fill: isOdd ? COLOURS.blank : COLOURS.ink, "font-size": 13 };
      return [cell, label(x + width / 2 - 1, y + height / 2 - 1, entry, ink)];
    })
  );
  const description = `${count} rows of Pascal's triangle, with the odd entries shaded`;
  return picture(description, count * width, count * height, shapes);
}
