// Sample submission, written for CS1 Labs.
// Prints Pascal's triangle using the "n choose r" formula.
import { createInterface } from "node:readline";
import { stdin, stdout } from "node:process";

/** n!, as a bigint because these get enormous. */
export function factorial(n: number): bigint {
  return n <= 1 ? 1n : BigInt(n) * factorial(n - 1);
}

/** The number of ways of choosing r things out of n. */
export function choose(n: number, r: number): bigint {
  return factorial(n) / (factorial(r) * factorial(n - r));
}

/** Writes the triangle one entry at a time. */
export function draw(height: number): void {
  for (let row = 0; row < height; row++) {
    stdout.write("   ".repeat(height - 1 - row));
    for (let column = 0; column <= row; column++) {
      stdout.write(choose(row, column).toString().padStart(column === 0 ? 1 : 6));
    }
    stdout.write("\n");
  }
}

async function main(): Promise<void> {
  const question = "Number of rows (1-20), or zero if you've had enough: ";
  console.log("*** Pascal's Triangle Maker ***");
  stdout.write(question);

  const keyboard = createInterface({ input: stdin });
  for await (const answer of keyboard) {
    const height = parseInt(answer, 10);
    if (height === 0) break;
    if (height > 20) {
      console.log("Whoa, that's too big to fit!");
    } else if (height > 0) {
      console.log("Here you go:\n");
      draw(height);
      console.log();
    } else {
      console.log("I can't draw that, I need a positive number.");
    }
    stdout.write(question);
  }
  keyboard.close();
  console.log("Au revoir!");
}

if (import.meta.main) await main();
