// Sample submission, written for CS1 Labs.
// Two player Nim. The beans are drawn and the choices are shown as a menu.
import * as readline from "node:readline/promises";
import { stdin, stdout } from "node:process";

const rl = readline.createInterface({ input: stdin, output: stdout });
const CHOICES = ["one bean", "two beans", "three beans"];

// draws the beans in groups of five
function drawBeans(count: number): void {
	let picture = "";
	for (let i = 1; i <= count; i++) {
		picture += i % 5 === 0 ? "o " : "o";
	}
	console.log("\nTable: " + picture.trim() + "  [" + count + "]");
}

// shows the menu until the player chooses something that is on it
async function turn(name: string, beansLeft: number): Promise<number> {
	const most = Math.min(3, beansLeft);
	drawBeans(beansLeft);
	while (true) {
		console.log(name + " may pick up:");
		for (let i = 1; i <= most; i++) {
			console.log("  " + i + ") " + CHOICES[i - 1]);
		}
		const choice = Number(await rl.question("Choice: "));
		if (Number.isInteger(choice) && choice >= 1 && choice <= most) {
			return choice;
		}
		console.log("Not on the menu. A turn is one to three beans, never more than the table has.");
	}
}

async function main(): Promise<void> {
	const names = [
		await rl.question("Who goes first? "),
		await rl.question("And who goes second? "),
	];
	let beans = 0;
	while (!(beans >= 1)) {
		beans = parseInt(await rl.question("How many beans go on the table? "));
	}

	// beans that each player is holding
	const held = [0, 0];
	let player = 1;
	while (beans > 0) {
		player = 1 - player;
		const taken = await turn(names[player], beans);
		held[player] += taken;
		beans -= taken;
		console.log("In hand: " + names[0] + " " + held[0] + ", " + names[1] + " " + held[1]);
	}

	console.log("\n*************************");
	console.log("  WINNER");
	console.log("  " + names[player]);
	console.log("*************************");
	console.log("Well done!");
	rl.close();
}

main();
