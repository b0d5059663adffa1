// Sample submission, written for CS1 Labs.
// Nim again, but now you can play the computer.

// Reads a number from the user.
function readNumber(message: string): number {
    return Number(prompt(message));
}

// A person's turn. Returns the beans they picked up.
function turn(name: string, beansLeft: number): number {
    let amount = readNumber(`${name}, how many beans to pick up? (${beansLeft} left)`);
    while (![1, 2, 3].includes(amount) || amount > beansLeft) {
        console.log("You must pick up 1, 2, or 3 beans, and no more than are left.");
        amount = readNumber(`${name}, how many beans to pick up?`);
    }
    return amount;
}

// The computer's turn. Picks a random legal amount.
function computerTurn(beansLeft: number): number {
    let most = 3;
    if (beansLeft < 3) {
        most = beansLeft;
    }
    return Math.floor(Math.random() * most) + 1;
}

function main() {
    let mode = readNumber("1 player mode or 2 player mode? (enter 1 or 2)");
    while (mode !== 1 && mode !== 2) {
        mode = readNumber("Please enter 1 or 2:");
    }

    const name1 = String(prompt("Player 1, enter your name:"));
    let name2 = "Computer";
    if (mode === 2) {
        name2 = String(prompt("Player 2, enter your name:"));
    }
    let beans = readNumber("How many beans to start?");

    while (beans > 0) {
        beans -= turn(name1, beans);
        if (beans === 0) {
            console.log(name1 + ", you win!");
            break;
        }

        // player 2 is either a person or the computer
        if (mode === 2) {
            beans -= turn(name2, beans);
        } else {
            const picked = computerTurn(beans);
            console.log("Computer picks up " + picked + " bean(s).");
            beans -= picked;
        }
        if (beans === 0) {
            console.log(name2 + ", you win!");
        }
    }
}

main();
