/** A coin strip. */

import { COLOURS, element, label, type Picture, picture } from "./svg.ts";

/** The side of one square. */
export const SQUARE = 36;

/** The middle of a square, along the strip. */
export function middleOf(square: number): number {
  return (square + 0.5) * SQUARE;
}

/** A row of squares, with each coin showing its number. */
export function stripShapes(squares: readonly number[], length: number): string[] {
  const box = { width: SQUARE, height: SQUARE, fill: COLOURS.blank, stroke: COLOURS.line };
  const disc = { cy: SQUARE / 2, r: 14, fill: COLOURS.gold, stroke: COLOURS.wood };
  return [
    ...Array.from({ length }, (_, square) => element("rect", { x: square * SQUARE, ...box })),
    ...squares.flatMap((square, coin) => [
      element("circle", { cx: middleOf(square), ...disc }),
      label(middleOf(square), SQUARE / 2, coin, { "font-weight": "bold" }),
    ]),
  ];
}

/** A strip of `length` squares, with the squares' numbers in small print below. */
export function stripPicture(squares: readonly number[], length: number): Picture {
  const ruler = Array.from(
    { length },
    (_, square) => label(middleOf(square), SQUARE + 11, square, { "font-size": 11 }),
  );
  const description = `A strip with coins on squares ${squares.join(", ")}`;
  return picture(description, length * SQUARE, SQUARE + 14, [
    ...stripShapes(squares, length),
    ...ruler,
  ]);
}
