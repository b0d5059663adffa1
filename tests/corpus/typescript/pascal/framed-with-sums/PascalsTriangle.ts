// Sample submission, written for CS1 Labs.
// Exercise 14: Pascal's triangle, with a heading and a fun fact under it.

const MAX_ROWS = 20;

// n choose r, multiplied out step by step so the numbers stay small
function choose(n: number, r: number): number {
  let result = 1;
  for (let step = 1; step <= r; step++) {
    result = (result * (n - step + 1)) / step;
  }
  return result;
}

// prints the triangle between two lines of dashes
function printTriangle(rows: number): void {
  const rule = "-".repeat(6 * (rows - 1) + 1);
  console.log(`\nRows 0 to ${rows - 1}:`);
  console.log(rule);
  for (let row = 0; row < rows; row++) {
    let text = " ".repeat(3 * (rows - 1 - row)) + "1";
    for (let place = 1; place <= row; place++) {
      text += choose(row, place).toString().padStart(6);
    }
    console.log(text);
  }
  console.log(rule);
  console.log(`Fun fact: the bottom row adds up to ${2 ** (rows - 1)}.\n`);
}

let finished = false;
while (!finished) {
  const rows = Number(prompt(`How tall should it be? [1-${MAX_ROWS}, 0 = exit]`));
  if (rows === 0) {
    finished = true;
  } else if (Number.isInteger(rows) && rows > 0 && rows <= MAX_ROWS) {
    printTriangle(rows);
  } else {
    console.log("I'd love to, but I can only draw 1 to 20 rows.");
  }
}
console.log("Au revoir from Blaise!");
