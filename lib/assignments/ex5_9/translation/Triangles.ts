// Classifies triangles by their sides and by their angles.

import { askLine } from "./Keyboard.ts";

/** What kind of triangle three lengths make, if any. */
function classify(sides: number[]): string {
  // As bigints, so that the squares of long sides stay exact.
  const [short, middle, long] = sides.toSorted((x, y) => x - y).map(BigInt);
  if (short + middle <= long) return "Triangle cannot be formed.";

  let bySides = "scalene";
  if (short === long) bySides = "equilateral";
  else if (short === middle || middle === long) bySides = "isosceles";

  // Pythagoras: the largest angle faces the longest side.
  const excess = long * long - (short * short + middle * middle);
  let byAngles = "right";
  if (excess > 0n) byAngles = "obtuse";
  else if (excess < 0n) byAngles = "acute";
  return `Triangle possible: ${bySides} and ${byAngles}.`;
}

/** Asks for three whole numbers, which may come on one line or on several. */
function askSides(): number[] {
  const sides: number[] = [];
  while (sides.length < 3) {
    const question = sides.length === 0 ? "Enter three sides (0 0 0 to stop):" : "Next side:";
    const typed = askLine(question).split(/\s+/).map((word) => Number(word || NaN));
    if (typed.every(Number.isSafeInteger) && sides.length + typed.length <= 3) sides.push(...typed);
    else console.log("The sides must be three whole numbers.");
  }
  return sides;
}

/** Goes on until it is given 0 0 0. */
export function main(): void {
  let sides = askSides();
  while (sides.some((side) => side !== 0)) {
    console.log(`${sides.join(" ")} ${classify(sides)}`);
    sides = askSides();
  }
  console.log("0 0 0 Program was terminated by user.");
}

if (import.meta.main) main();
