// A sample submission, written for CS1 Labs. It is faulty on purpose:
// 1 1 2 is taken for a triangle.
// Classifies triangles by their sides and by their angles.

/** What kind of triangle three lengths make, if any. */
function classify(sides: number[]): string {
  const [short, middle, long] = sides.toSorted((x, y) => x - y);
  if (short <= 0 || short + middle < long) {
    return "Triangle cannot be formed.";
  }
  let bySides = "scalene";
  if (short === long) {
    bySides = "equilateral";
  } else if (short === middle || middle === long) {
    bySides = "isosceles";
  }
  // By Pythagoras, this is 0 for a right angle.
  const excess = long * long - short * short - middle * middle;
  const byAngles = excess === 0 ? "right" : excess > 0 ? "obtuse" : "acute";
  return `Triangle possible: ${bySides} and ${byAngles}.`;
}

function main(): void {
  while (true) {
    const line = prompt("Enter three lengths, or 0 0 0 to stop:") ?? "0 0 0";
    const sides = line.trim().split(/\s+/).map(Number);
    if (sides.every((side) => side === 0)) {
      console.log("0 0 0 Program was terminated by user.");
      return;
    }
    console.log(`${sides.join(" ")} ${classify(sides)}`);
  }
}

main();
