// Sample submission, written for CS1 Labs.
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

const SQUARES = 15;

// Coin strip with a ruler over it, so that you can count spaces easily.
class CoinStrip implements TwoPlayerGame {
	private squareOf: number[] = []; // squares start at 1
	public log: string[] = [];

	constructor() {
		// flip a biased coin for each square until the board is playable
		while (this.squareOf.length < 3 || this.squareOf.length > 7 || this.isGameOver()) {
			this.squareOf = [];
			for (let square = 1; square <= SQUARES; square++) {
				if (Math.random() < 0.3) this.squareOf.push(square);
			}
		}
	}

	public isGameOver(): boolean {
		return this.squareOf.every((square, i) => square == i + 1);
	}

	// says what is wrong with a move, or "" if it is fine
	public problem(coin: number, spaces: number): string {
		if (this.squareOf[coin - 1] === undefined) return "E2: unknown coin";
		if (spaces < 1) return "E3: coins go at least one space, and only left";
		const target = this.squareOf[coin - 1] - spaces;
		if (target < 1) return "E4: that is off the strip";
		if (coin > 1 && target <= this.squareOf[coin - 2]) return `E5: coin ${coin - 1} is in the way`;
		return "";
	}

	public isLegal(coin: number, spaces: number): boolean {
		return this.problem(coin, spaces) == "";
	}

	public move(coin: number, spaces: number): void {
		const from = this.squareOf[coin - 1];
		this.squareOf[coin - 1] = from - spaces;
		this.log.push(`coin ${coin}: square ${from} -> ${from - spaces}`);
	}

	public print(): void {
		let ruler = "square";
		let coins = "coin  ";
		for (let square = 1; square <= SQUARES; square++) {
			ruler += String(square).padStart(3);
			coins += String(this.squareOf.indexOf(square) + 1 || "-").padStart(3);
		}
		console.log(`\n${ruler}\n${coins}`);
	}
}

// reads one line, or null at the end of the input
function readLine(label: string): string | null {
	Deno.stdout.writeSync(new TextEncoder().encode(label));
	const letter = new Uint8Array(1);
	let line = "";
	while (Deno.stdin.readSync(letter) !== null) {
		if (letter[0] == 10) return line;
		line += String.fromCharCode(letter[0]);
	}
	return null;
}

function main() {
	const strip = new CoinStrip();
	console.log("Moves look like: <coin> <spaces to the left>");
	strip.print();
	while (!strip.isGameOver()) {
		const line = readLine(`Move ${strip.log.length + 1}, player ${strip.log.length % 2 + 1}: `);
		if (line === null) return;
		const values = line.trim().split(/\s+/).map(Number);
		if (values.length != 2 || !values.every(Number.isInteger)) {
			console.error("E1: two whole numbers expected");
		} else if (!strip.isLegal(values[0], values[1])) {
			console.error(strip.problem(values[0], values[1]));
		} else {
			strip.move(values[0], values[1]);
			strip.print();
		}
	}
	console.log(`Winner = player ${(strip.log.length - 1) % 2 + 1}. Replay:`);
	strip.log.forEach((entry, i) => console.log(`${i + 1}. player ${i % 2 + 1}, ${entry}`));
}

main();
