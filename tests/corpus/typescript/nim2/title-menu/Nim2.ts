// Sample submission, written for CS1 Labs.
/*
 * Nim2: arcade version, with a menu at the start.
 */
import { createInterface } from "node:readline/promises";
import process from "node:process";

enum Mode {
	OnePlayer = 1,
	TwoPlayers = 2,
}

const io = createInterface({ input: process.stdin, output: process.stdout });

/* Keeps asking until it gets a whole number from low to high. */
async function askBetween(question: string, low: number, high: number, reminder: string) {
	let answer = Number(await io.question(question));
	while (!Number.isInteger(answer) || answer < low || answer > high) {
		console.log("  !! " + reminder);
		answer = Number(await io.question(question));
	}
	return answer;
}

/* One human turn. */
async function turn(name: string, beans: number): Promise<number> {
	console.log(`---------- BEANS: ${beans} ----------`);
	const reminder = "Pick up 1, 2 or 3 beans, but no more than are left.";
	return await askBetween(`${name}, your pick: `, 1, Math.min(beans, 3), reminder);
}

/* One computer turn, always random and always legal. */
function computerTurn(beans: number): number {
	return 1 + Math.floor(Math.random() * Math.min(beans, 3));
}

async function main() {
	console.log(`
+----------------------+
|        N I M         |
|  1) One player       |
|  2) Two players      |
+----------------------+`);
	const mode: Mode = await askBetween("Select: ", 1, 2, "That is not on the menu.");
	const names = [await io.question("P1 name: "), "CPU"];
	if (mode === Mode.TwoPlayers) {
		names[1] = await io.question("P2 name: ");
	}
	let beans = await askBetween("Starting beans: ", 1, Infinity, "At least one bean.");

	let seat = 1;
	while (beans > 0) {
		seat = 1 - seat;
		if (seat === 1 && mode === Mode.OnePlayer) {
			const picked = computerTurn(beans);
			console.log(`---------- BEANS: ${beans} ----------`);
			console.log(`CPU grabs ${picked}.`);
			beans -= picked;
		} else {
			beans -= await turn(names[seat], beans);
		}
	}
	console.log(`*** GAME OVER *** Well played, ${names[seat]}, you are the winner!`);
	io.close();
}

main();
