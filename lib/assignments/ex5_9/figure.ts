/** Reads a triangle drawn with characters, whichever way it leans. */

/** The columns that are drawn on, for each row from the top. */
export type Figure = number[][];

type Point = [row: number, column: number];

/** The lines that draw something. One with a word or a number in it is a caption or a trace. */
export function drawnLines(output: string): string[] {
  return output.split("\n").filter((line) => line.trim() && !/(\p{L})(?!\1)\p{L}|\d/u.test(line));
}

export function readFigure(output: string): Figure {
  return drawnLines(output).map((line) =>
    [...line].flatMap((character, column) => character.trim() ? [column] : [])
  );
}

/** Zero when the three points are on one line; otherwise the sign says which way they turn. */
const turn = (a: Point, b: Point, c: Point): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** The corners of the convex hull of points that come in reading order. */
function cornersOf(points: Point[]): Point[] {
  const half = (ordered: Point[]): Point[] => {
    const hull: Point[] = [];
    for (const point of ordered) {
      while (hull.length > 1 && turn(hull.at(-2)!, hull.at(-1)!, point) <= 0) hull.pop();
      hull.push(point);
    }
    return hull.slice(0, -1);
  };
  return [...half(points), ...half(points.toReversed())];
}

const pointsOf = (figure: Figure): Point[] =>
  figure.flatMap((columns, row) => columns.map((column): Point => [row, column]));

/** Whether a side has a mark on every row that it crosses, or evenly all along its one row. */
function isUnbroken(side: Point[], height: number): boolean {
  const rows = side.at(-1)![0] - side[0][0] + 1;
  if (rows > 1) return side.length === rows;
  const steps = new Set(side.slice(1).map((point, index) => point[1] - side[index][1]));
  return steps.size === 1 && side.length >= height;
}

/** What keeps a figure from being a hollow triangle, to follow "it printed", if anything does. */
export function outlineFault(figure: Figure): string | undefined {
  const points = pointsOf(figure);
  if (points.length === 0) return "nothing";
  const corners = cornersOf(points);
  if (corners.length !== 3) return "a shape that does not have three straight sides";
  const sides = corners.map((corner, index) =>
    points.filter((point) => turn(corner, corners[(index + 1) % 3], point) === 0)
  );
  if (new Set(sides.flat()).size < points.length) return "characters inside the triangle";
  if (!sides.every((side) => isUnbroken(side, figure.length))) return "a side with a gap in it";
}

/** Whether a hollow triangle stands on its base, with a straight left side or its top centred. */
export function isUsualShape(figure: Figure): boolean {
  const [top, base] = [figure[0], figure.at(-1)!];
  const [left, right] = [top[0] - base[0], base.at(-1)! - top[0]];
  return top.length === 1 && right === figure.length - 1 && (left === 0 || left === right);
}
