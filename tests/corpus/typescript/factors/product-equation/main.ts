// Sample submission, written for CS1 Labs.
// Writes each number as a product of primes, e.g. 12 = 2 x 2 x 3.
import process from "node:process";
import { leastFactor } from "./mathTools.ts";

const QUESTION = "n (below 1 ends the program): ";
let unread = "";

// Deals with one line of input.
function handle(line: string): void {
	const n = parseInt(line, 10);
	if (n < 1) {
		process.exit(0);
	} else if (n === 1) {
		process.stdout.write("1 cannot be split into primes\n");
	} else if (n > 1) {
		let sign = n + " = ";
		for (let rest = n; rest > 1; rest /= leastFactor(rest)) {
			process.stdout.write(sign + leastFactor(rest));
			sign = " x ";
		}
		process.stdout.write("\n");
	}
	process.stdout.write(QUESTION);
}

process.stdout.write(QUESTION);
process.stdin.on("data", (chunk) => {
	// a chunk can hold several lines, or only part of one
	const lines = (unread + chunk).split("\n");
	unread = lines.pop() ?? "";
	lines.forEach(handle);
});
