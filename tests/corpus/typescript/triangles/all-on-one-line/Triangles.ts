// Sample submission, written for CS1 Labs.
// Exercise 12: classifies triangles by their sides and by their angles.

// Equilateral, isosceles or scalene.
function sideType(a: number, b: number, c: number): string {
  if (a === b && b === c) return "equilateral";
  if (a === b || b === c || a === c) return "isosceles";
  return "scalene";
}

// Uses Pythagoras. c has to be the longest side.
function angleType(a: number, b: number, c: number): string {
  const difference = c * c - (a * a + b * b);
  if (difference === 0) return "right";
  return difference > 0 ? "obtuse" : "acute";
}

function main(): void {
  while (true) {
    const line = prompt("Provide three side lengths - 0 0 0 to terminate.");
    if (line === null) break;
    const sides = line.trim().split(/\s+/).map(Number);
    if (sides.length !== 3 || !sides.every(Number.isInteger)) {
      console.log("Three integers on one line, please.");
      continue;
    }
    if (sides.every((side) => side === 0)) break;

    const [a, b, c] = sides.toSorted((x, y) => x - y);
    if (a <= 0 || a + b <= c) {
      console.log(`${sides.join(" ")}   Triangle cannot be formed.`);
    } else {
      console.log(`${sides.join(" ")}   Triangle possible: ${sideType(a, b, c)} and ${angleType(a, b, c)}.`);
    }
  }
  console.log("Program was terminated by user.");
}

main();
