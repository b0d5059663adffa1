// Sample submission, written for CS1 Labs.
// Nim with the piles drawn standing up. You say how many first, then where from.
import { createInterface } from "node:readline";
import process from "node:process";

const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

// Ask something and wait for the answer
async function ask(question: string): Promise<string> {
    process.stdout.write(question + " ");
    const next = await input.next();
    if (next.done) process.exit(0);
    return next.value.trim();
}

// Draw from the top of the tallest pile down to the ground
function draw(piles: number[]) {
    console.log();
    for (let level = Math.max(...piles); level >= 1; level--) {
        console.log(piles.map((height) => (height >= level ? "  |  " : "     ")).join(""));
    }
    console.log("=".repeat(20));
    console.log("  1    2    3    4");
}

// One player's go. Any mistake starts both questions again.
async function takeTurn(piles: number[], player: number) {
    while (true) {
        const amount = Number(await ask(`Player ${player}, how many sticks do you want?`));
        const pile = Number(await ask("Out of which pile?")) - 1;
        if (piles[pile] === undefined) {
            console.log("The piles are 1, 2, 3 and 4. Start over.");
        } else if (!Number.isInteger(amount) || amount < 1 || amount > piles[pile]) {
            console.log("That pile can't give you that many. Start over.");
        } else {
            piles[pile] -= amount;
            return;
        }
    }
}

// Plays a game and returns the winner, 1 or 2
async function playGame(): Promise<number> {
    const piles: number[] = [];
    for (let i = 0; i < 4; i++) {
        piles.push(Math.floor(Math.random() * 5) + 4);
    }
    let player = 1;
    draw(piles);
    while (Math.max(...piles) > 0) {
        await takeTurn(piles, player);
        draw(piles);
        player = 3 - player;
    }
    return player;
}

let winsOne = 0;
let winsTwo = 0;
let done = false;
while (!done) {
    const winner = await playGame();
    console.log(`Hooray for Player ${winner}, who avoided the last stick!`);
    if (winner === 1) winsOne++;
    else winsTwo++;
    done = (await ask("Are you done playing? (yes/no)")).toLowerCase().startsWith("y");
}
console.log(`Player 1 won ${winsOne} of ${winsOne + winsTwo} and Player 2 won ${winsTwo} of ${winsOne + winsTwo}.`);
process.exit(0);
