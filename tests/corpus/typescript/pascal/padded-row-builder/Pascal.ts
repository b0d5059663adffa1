// Each row is made by adding up neighbours in the row before.
function nextRow(row: number[]): number[] {
  return [...row, 0].map((v, i) => v + (i > 0 ? row[i - 1] : 0));
}

function printPascal(rows: number) {
  let row = [1];
  for (let r = 1; r <= rows; r++) {
    let line = " ".repeat(3 * (rows - r)) + "1";
    for (const v of row.slice(1)) line += String(v).padStart(6);
    console.log(line);
    row = nextRow(row);
  }
}

let size: number;
do {
  size = parseInt(prompt("How tall should it be? (0 = done)") ?? "0");
  if (isNaN(size) || size < 0 || size > 20) {
    console.log("I can only do heights up to twenty, and no negatives.");
  } else if (size > 0) {
    console.log();
    printPascal(size);
    console.log();
  }
} while (size !== 0);
