// Sample submission, written for CS1 Labs.
// sticks.ts - Nim (exercise 13)
// Empty piles are left out of the picture, and each move has to be confirmed
// because my roommate kept making typos.

const PLAYER_NAMES = ["Player One", "Player Two"];
let piles: number[] = [];

// reads a number (NaN if it wasn't one)
function askNumber(question: string): number {
	const reply = prompt(question);
	if (reply === null) Deno.exit();
	return /^\d+$/.test(reply.trim()) ? Number(reply) : NaN;
}

// makes four fresh piles
function deal() {
	piles = [];
	while (piles.length < 4) {
		piles.push(4 + Math.trunc(Math.random() * 5));
	}
}

// prints the piles that still have sticks
function printPiles() {
	console.log("~~~~~~~~~~~~~~~~~~~~");
	for (let i = 0; i < piles.length; i++) {
		if (piles[i] > 0) {
			console.log("/".repeat(piles[i]).padEnd(9) + piles[i] + " in pile #" + (i + 1));
		}
	}
	if (isOver()) console.log("(nothing left)");
}

function isOver(): boolean {
	return piles.every((size) => size == 0);
}

// tries to get a move, returns false if the player has to have another try
function tryMove(name: string): boolean {
	const index = askNumber(name + ", choose a pile #") - 1;
	if (!(piles[index] > 0)) {
		console.log("I don't see that pile.");
		return false;
	}
	const count = askNumber("Remove how many (1-" + piles[index] + ")?");
	if (!(count >= 1 && count <= piles[index])) {
		console.log("That doesn't work, back to choosing a pile.");
		return false;
	}
	if (!confirm("Take " + count + " from pile #" + (index + 1) + ", are you sure?")) {
		return false;
	}
	piles[index] -= count;
	return true;
}

const results: number[] = []; // who won each game
do {
	deal();
	printPiles();
	let turn = 0;
	while (!isOver()) {
		if (tryMove(PLAYER_NAMES[turn])) {
			printPiles();
			turn = (turn + 1) % 2;
		}
	}
	console.log("Congratulations " + PLAYER_NAMES[turn].toUpperCase() + ", you are the winner!");
	results.push(turn);
} while (confirm("New game?"));

for (let player = 0; player < 2; player++) {
	const wins = results.filter((winner) => winner == player).length;
	console.log(PLAYER_NAMES[player] + " " + "*".repeat(wins) + " (" + (wins || "no") + (wins == 1 ? " win)" : " wins)"));
}
