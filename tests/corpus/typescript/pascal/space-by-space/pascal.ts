// Sample submission, written for CS1 Labs.
// Pascal's triangle. Uses one array and adds it up from right to left.
import process from "node:process";
import readline from "node:readline";

const keyboard = readline.createInterface({ input: process.stdin, output: process.stdout });

// prints some spaces
function spaces(count: number) {
	for (let i = 0; i < count; i++) {
		process.stdout.write(" ");
	}
}

// prints the whole triangle
function printTriangle(rows: number) {
	const values: number[] = [];
	for (let row = 0; row < rows; row++) {
		// backwards so the old values are not overwritten too early
		values.push(1);
		for (let i = row - 1; i > 0; i--) {
			values[i] += values[i - 1];
		}

		spaces(3 * (rows - 1 - row));
		process.stdout.write("1");
		for (let i = 1; i <= row; i++) {
			const digits = values[i].toString();
			spaces(6 - digits.length);
			process.stdout.write(digits);
		}
		process.stdout.write("\n");
	}
}

// asks once and then calls itself to ask again
function askRows() {
	keyboard.question("How many rows would you like? (zero stops) ", function (answer: string) {
		const rows = parseInt(answer);
		if (rows == 0) {
			console.log("Bye!");
			keyboard.close();
			return;
		}
		if (rows > 20) {
			console.log("Too many, twenty is the most that fits.");
		} else if (rows > 0) {
			console.log();
			printTriangle(rows);
			console.log();
		} else {
			console.log("Please give a positive number.");
		}
		askRows();
	});
}

askRows();
