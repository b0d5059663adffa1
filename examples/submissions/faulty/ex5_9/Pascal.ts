// A sample submission, written for CS1 Labs. It is faulty on purpose:
// the entries of the last rows run together.
// Prints as many rows of Pascal's triangle as the user asks for.

/** Each entry is the sum of the two above it, and takes four columns. */
function printPascal(rows: number): void {
  let entries = [1];
  for (let row = 0; row < rows; row++) {
    let line = " ".repeat(2 * (rows - 1 - row)) + "1";
    for (const entry of entries.slice(1)) {
      line += String(entry).padStart(4);
    }
    console.log(line);
    entries = [1, ...entries.map((entry, index) => entry + (entries[index + 1] ?? 0))];
  }
}

function main(): void {
  let rows = Number(prompt("How many rows? (0 to stop)"));
  while (rows !== 0) {
    if (Number.isInteger(rows) && rows > 0 && rows <= 20) {
      printPascal(rows);
    } else {
      console.log("The number of rows must be from 1 to 20.");
    }
    rows = Number(prompt("How many rows? (0 to stop)"));
  }
}

main();
