// Sample submission, written for CS1 Labs.
// Exercise 14: Pascal's triangle, each row worked out from the one above.

const MAX_ROWS = 20;

// Builds the row that comes under the given one.
function nextRow(above: number[]): number[] {
    const row = [1];
    for (let i = 1; i < above.length; i++) {
        row.push(above[i - 1] + above[i]);
    }
    row.push(1);
    return row;
}

// Prints the first n rows.
function printTriangle(n: number): void {
    let row = [1];
    for (let r = 0; r < n; r++) {
        let line = " ".repeat(3 * (n - 1 - r)) + "1";
        for (let i = 1; i < row.length; i++) {
            line += String(row[i]).padStart(6);
        }
        console.log(line);
        row = nextRow(row);
    }
}

function main(): void {
    while (true) {
        const rows = parseInt(prompt("How many rows? (0 to quit)") ?? "0");
        if (rows === 0) {
            break;
        } else if (rows >= 1 && rows <= MAX_ROWS) {
            printTriangle(rows);
        } else {
            console.log("Sorry, the number of rows must be between 0 and " + MAX_ROWS + ".");
        }
    }
}

main();
