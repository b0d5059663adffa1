// Sample submission, written for CS1 Labs.
// Exercise 13: Nim with four piles. Taking the last stick loses.

// Four piles of 4 to 8 sticks.
function makePiles(): number[] {
    const piles: number[] = [];
    for (let i = 0; i < 4; i++) {
        piles.push(Math.floor(Math.random() * 5) + 4);
    }
    return piles;
}

function showPiles(piles: number[]): void {
    console.log();
    for (let i = 0; i < piles.length; i++) {
        console.log("Pile " + (i + 1) + ": " + "| ".repeat(piles[i]) + "(" + piles[i] + ")");
    }
}

// Asks until the answer is a whole number from 1 to max.
function askNumber(question: string, max: number): number {
    while (true) {
        const text = prompt(question);
        if (text === null) {
            Deno.exit(0);
        }
        const answer = Number(text);
        if (Number.isInteger(answer) && answer >= 1 && answer <= max) {
            return answer;
        }
        console.log("Invalid. Enter a number from 1 to " + max + ".");
    }
}

// Plays one game and returns the number of the winner.
function playGame(): number {
    const piles = makePiles();
    let player = 1;
    showPiles(piles);
    while (piles[0] + piles[1] + piles[2] + piles[3] > 0) {
        let pile = askNumber("Player " + player + ", choose a pile:", 4);
        while (piles[pile - 1] == 0) {
            console.log("That pile is empty.");
            pile = askNumber("Player " + player + ", choose a pile:", 4);
        }
        piles[pile - 1] -= askNumber("How many sticks?", piles[pile - 1]);
        showPiles(piles);
        player = player == 1 ? 2 : 1;
    }
    // the other player just took the last stick
    return player;
}

function main(): void {
    const wins = [0, 0];
    let again = "y";
    while (again.startsWith("y")) {
        const winner = playGame();
        wins[winner - 1]++;
        console.log("Congratulations Player " + winner + ", you win!");
        again = (prompt("Play again? (y/n)") ?? "n").trim().toLowerCase();
    }
    console.log("Player 1 won " + wins[0] + " game(s).");
    console.log("Player 2 won " + wins[1] + " game(s).");
}

main();
