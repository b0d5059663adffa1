// Prints as many rows of Pascal's triangle as the user asks for.

import { askInteger } from "./Keyboard.ts";

const MOST_ROWS = 20;

/** A row begins and ends with 1, and each other entry is the sum of the two above it. */
function rowBelow(above: number[]): number[] {
  const row = [1];
  for (let place = 1; place < above.length; place++) {
    row.push(above[place - 1] + above[place]);
  }
  return [...row, 1];
}

/** Each entry takes six columns, and each row starts three further left. */
function printPascal(count: number): void {
  for (let row = [1]; row.length <= count; row = rowBelow(row)) {
    const rest = row.slice(1).map((entry) => String(entry).padStart(6));
    console.log(" ".repeat(3 * (count - row.length)) + "1" + rest.join(""));
  }
}

/** Goes on until it is asked for 0 rows. */
export function main(): void {
  let count = askInteger("How many rows? (0 to stop)");
  while (count !== 0) {
    if (count < 0 || count > MOST_ROWS) {
      console.log(`The number of rows must be from 0 to ${MOST_ROWS}.`);
    } else {
      console.log();
      printPascal(count);
    }
    count = askInteger("How many rows? (0 to stop)");
  }
}

if (import.meta.main) main();
