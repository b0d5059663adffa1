// Sample submission, written for CS1 Labs.
// Exercise 12. Fills in a little form for every set of sides.

// one box on the form
function box(label: string, ticked: boolean): string {
  return (ticked ? "[x] " : "[ ] ") + label;
}

// prints the values and ticks the classes they belong to
function classify(sides: number[]): void {
  console.log("Values read: " + sides.join(", "));
  const [small, middle, large] = [...sides].sort((x, y) => x - y);
  if (small <= 0 || small + middle <= large) {
    console.log("  No triangle has those sides.");
    return;
  }
  const different = new Set(sides).size;
  const excess = large ** 2 - (small ** 2 + middle ** 2);
  console.log("  Sides: ", box("equilateral", different === 1), box("isosceles", different === 2), box("scalene", different === 3));
  console.log("  Angles:", box("acute", excess < 0), box("right", excess === 0), box("obtuse", excess > 0));
}

while (true) {
  const line = prompt("Three side lengths (0 0 0 ends):") ?? "0 0 0";
  const sides = line.trim().split(/[ ,\t]+/).map(Number);
  if (sides.length !== 3 || !sides.every(Number.isInteger)) {
    console.log("Please type three integers on one line.");
  } else if (sides.every((side) => side === 0)) {
    break;
  } else {
    classify(sides);
  }
}
