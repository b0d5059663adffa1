// Sample submission, written for CS1 Labs.
// Misère Nim: taking the final stick loses.
import * as readline from "node:readline/promises";
import process from "node:process";
import { Board } from "./board.ts";

type Player = { name: string; wins: number };

const io = readline.createInterface({ input: process.stdin, output: process.stdout });

/** Repeats a question until the answer is an integer that passes the test. */
async function askInt(question: string, accept: (n: number) => boolean, retry: string): Promise<number> {
	const answer = Number(await io.question(question));
	return Number.isInteger(answer) && accept(answer) ? answer : askInt(retry, accept, retry);
}

/** Plays the rest of a game and returns its winner. */
async function play(board: Board, mover: Player, other: Player): Promise<Player> {
	board.show();
	if (board.empty) return mover;

	const pile = await askInt(
		`${mover.name}, choose a pile: `,
		(n) => board.size(n) > 0,
		"Choose a pile that has sticks in it: ",
	);
	const sticks = await askInt(
		`Remove how many (1-${board.size(pile)})? `,
		(n) => n >= 1 && n <= board.size(pile),
		"Out of range. How many? ",
	);
	board.remove(pile, sticks);
	return play(board, other, mover);
}

async function main(): Promise<void> {
	const first = { name: await io.question("Name of the first player: "), wins: 0 };
	const second = { name: await io.question("Name of the second player: "), wins: 0 };

	let reply = "yes";
	while (reply.startsWith("y")) {
		const winner = await play(new Board(), first, second);
		winner.wins++;
		console.log(`🎉 Congratulations, ${winner.name}! Your opponent took the last stick.`);
		do {
			reply = (await io.question("Another round (yes/no)? ")).trim().toLowerCase();
		} while (!/^(y|yes|n|no)$/.test(reply));
	}
	console.table([first, second]);
	io.close();
}

await main();
