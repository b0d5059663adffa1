// Sample submission, written for CS1 Labs.
// Both classifications are table lookups, so there is hardly an if in sight.
import { createInterface } from "node:readline";
import { stdin, stdout } from "node:process";

// indexed by the number of distinct lengths, minus one
const BY_SIDES = ["equilateral", "isosceles", "scalene"] as const;
// indexed by the sign of c² - a² - b², plus one
const BY_ANGLES = ["acute", "right", "obtuse"] as const;

export const classify = (sides: number[]): string => {
  const [a, b, c] = sides.toSorted((x, y) => x - y);
  return a <= 0 || a + b <= c
    ? "not a triangle"
    : `${BY_ANGLES[Math.sign(c ** 2 - a ** 2 - b ** 2) + 1]} ${BY_SIDES[new Set(sides).size - 1]}`;
};

const input = createInterface({ input: stdin });
stdout.write("Three lengths per line; 0 0 0 exits.\nsides? ");
for await (const line of input) {
  const sides = line.trim().split(/[\s,]+/).map(Number);
  if (sides.length !== 3 || !sides.every(Number.isInteger)) {
    console.log("I need exactly three integers.");
  } else if (sides.every((side) => side === 0)) {
    break;
  } else {
    console.log(sides, "→", classify(sides));
  }
  stdout.write("sides? ");
}
input.close();
