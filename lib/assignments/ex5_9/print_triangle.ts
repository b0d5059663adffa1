/** Question 9: a hollow triangle. The handout's picture is lost, so any shape may be right. */

import {
  type Call,
  type Check,
  check,
  type Context,
  counted,
  evidenceOf,
  expectNoFault,
  makePrintingCalls,
  range,
  review,
} from "cs1-labs/unstable-authoring";
import { drawnLines, isUsualShape, outlineFault, readFigure } from "./figure.ts";

type Drawing = Call<[c: string, n: number]>;

const signature = { name: "printTriangle", parameters: ["c", "n"] };

const draw = (context: Context, sizes: number[], characters = ["*"]): Promise<Drawing[]> =>
  makePrintingCalls(
    context,
    signature,
    characters.flatMap((c) => sizes.map((n): [string, number] => [c, n])),
  );

const drawUsualSizes = (context: Context): Promise<Drawing[]> =>
  draw(context, [...range(3, 12), 25]);

async function isHollow(context: Context): Promise<void> {
  const drawings = await context.once(drawUsualSizes);
  await expectNoFault(context, signature, drawings, ({ text, output }) => {
    const fault = outlineFault(readFigure(output));
    return fault && `${text} printed ${fault}.`;
  }, () => "Print the character all round the edge of a triangle, and spaces inside it.");
  const odd = drawings.find(({ output }) => !isUsualShape(readFigure(output)));
  if (!odd) return;
  review(
    `${odd.text} printed a hollow triangle, but not one that stands on its base with a straight ` +
      "left side or a centred top, as we assume. Is this the shape that your course asked for?",
    evidenceOf(odd),
  );
}

async function hasSize(context: Context): Promise<void> {
  const drawings = await context.once(drawUsualSizes);
  // A triangle that points sideways is n wide, and so 2n - 1 high.
  const isSideways = ({ args: [, n], output }: Drawing): boolean =>
    readFigure(output).length === 2 * n - 1 && !outlineFault(readFigure(output));
  if (drawings.every(isSideways)) {
    const message = `${drawings[0].text} printed 5 rows. Is n the width in your course's picture?`;
    review(message, evidenceOf(drawings[0]));
  }
  await expectNoFault(context, signature, drawings, ({ args: [, n], text, output }) => {
    const widths = drawnLines(output).map((line) => line.trim().length);
    if (widths.length !== n) {
      return `${text} printed ${counted(widths.length, "row")}, expected ${n}.`;
    }
    if (new Set(widths).size === 1) return `${text} printed rows that are all the same width.`;
  }, () => "A triangle of size n has n rows, its point and its base included.");
}

async function drawsSmallest(context: Context): Promise<void> {
  const drawings = await draw(context, [1, 2]);
  await expectNoFault(context, signature, drawings, ({ args: [, n], text, output }) => {
    const figure = readFigure(output);
    if (n === 2) {
      const fault = figure.length > 3 ? counted(figure.length, "row") : outlineFault(figure);
      return fault && `${text} printed ${fault}. With n = 2 there is just a point and a base.`;
    }
    if (figure.flat().length === 1) return;
    const printed = figure.length === 1
      ? `${figure[0].length} characters`
      : counted(figure.length, "row");
    return `${text} printed ${printed}, expected one row with one character. With n = 1 the ` +
      "point and the base are the same row.";
  });
}

async function usesCharacter(context: Context): Promise<void> {
  const drawings = await draw(context, [5], ["#", "o", "*"]);
  await expectNoFault(context, signature, drawings, ({ args: [c], text, output }) => {
    const drawn = [...drawnLines(output).join("").replace(/\s/g, "")];
    const other = drawn.find((character) => character !== c);
    if (other) return `${text} drew with '${other}'.`;
    if (drawn.length < 3) return `${text} printed no triangle.`;
  }, () => "Draw with the parameter c and spaces, and nothing else.");
}

export const printTriangleChecks: Check[] = [
  check("hollow", "Prints the edge of a triangle, with blanks inside", 5, isHollow),
  check("size", "Prints n rows", 3, hasSize),
  check("smallest", "Is right when n is 1 or 2", 2, drawsSmallest),
  check("character", "Draws with the character it is given", 2, usesCharacter),
];
