import { createInterface } from "node:readline";
import { stdin, stdout } from "node:process";

const rl = createInterface({ input: stdin });
const lines = rl[Symbol.asyncIterator]();
const LETTERS = ["A", "B", "C", "D"];

async function input(message: string): Promise<string> {
    stdout.write(message);
    const next = await lines.next();
    if (next.done) Deno.exit(0);
    return next.value.trim().toUpperCase();
}

function printPiles(piles: number[]): void {
    for (let i = 0; i < piles.length; i++) {
        console.log(LETTERS[i] + ": " + "*".repeat(piles[i]));
    }
}

async function oneGame(): Promise<number> {
    const piles: number[] = [];
    let remaining = 0;
    for (let i = 0; i < 4; i++) {
        piles.push(4 + Math.floor(Math.random() * 5));
        remaining += piles[i];
    }
    printPiles(piles);
    let turn = 1;
    while (remaining > 0) {
        console.log("-- Player " + turn + " --");
        const index = LETTERS.indexOf(await input("Choose a pile (A-D): "));
        if (index == -1 || piles[index] == 0) {
            console.log("You cannot take from there.");
            continue;
        }
        const sticks = Number(await input("Sticks to remove: "));
        if (!Number.isInteger(sticks) || sticks < 1 || sticks > piles[index]) {
            console.log("Invalid number, start your move over.");
            continue;
        }
        piles[index] -= sticks;
        remaining -= sticks;
        printPiles(piles);
        turn = turn == 1 ? 2 : 1;
    }
    return turn;
}

let oneWins = 0;
let twoWins = 0;
let answer = "Y";
while (answer.startsWith("Y")) {
    const winner = await oneGame();
    console.log("That was the last stick. Congrats to Player " + winner + "!");
    if (winner == 1) oneWins++;
    else twoWins++;
    answer = await input("Do you want a rematch? Y/N: ");
}
console.log("Player 1 wins: " + oneWins);
console.log("Player 2 wins: " + twoWins);
rl.close();
