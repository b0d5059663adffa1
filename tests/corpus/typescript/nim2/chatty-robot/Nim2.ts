// Sample submission, written for CS1 Labs.
// Nim against a friend, or against Beanbot, who talks in the first person.

const WORDS = ["no beans", "one bean", "two beans", "three beans"];
const TAUNTS = ["You can't win, you know.", "Beep boop.", "I've run 1000 simulations.", "Your move, human."];

/** A person's turn: keeps asking until the amount is legal. */
function turn(name: string, beansLeft: number): number {
    for (;;) {
        const typed = prompt(`The pile is down to ${beansLeft}. What will you take, ${name}?`);
        if (typed === null) Deno.exit();
        const amount = Number(typed);
        if (amount !== 1 && amount !== 2 && amount !== 3) {
            console.log("Nice try. It's one, two or three beans (type the digit).");
        } else if (amount > beansLeft) {
            console.log("Greedy! You may only take beans that are in the pile.");
        } else {
            return amount;
        }
    }
}

/** Beanbot rolls again until it gets an amount that fits. */
function computerTurn(beansLeft: number): number {
    let roll: number;
    do {
        roll = Math.floor(Math.random() * 3) + 1;
    } while (roll > beansLeft);
    return roll;
}

function main() {
    const solo = confirm("Play 1 player mode against Beanbot? (no means 2 player mode)");
    const playerOne = prompt("What's your name?") || "Anonymous";
    const playerTwo = solo ? "Beanbot" : prompt("What's your friend's name?") || "Friend";
    let beans = parseInt(prompt("How big is the pile of beans?") ?? "21");
    while (isNaN(beans) || beans <= 0) {
        beans = parseInt(prompt("It has to be positive. How big is the pile?") ?? "21");
    }

    let firstPlayersTurn = false;
    while (beans > 0) {
        firstPlayersTurn = !firstPlayersTurn;
        if (firstPlayersTurn) {
            beans -= turn(playerOne, beans);
        } else if (solo) {
            const grabbed = computerTurn(beans);
            beans -= grabbed;
            const taunt = beans > 0 ? TAUNTS[Math.floor(Math.random() * TAUNTS.length)] : "";
            console.log(`Beanbot: I'll have ${WORDS[grabbed]}. ${taunt}`);
        } else {
            beans -= turn(playerTwo, beans);
        }
    }

    // whoever moved last got the last bean
    if (solo && !firstPlayersTurn) {
        console.log(`Beanbot: Victory is mine! You lose, ${playerOne}.`);
    } else if (solo) {
        console.log(`Beanbot: Does not compute... I lost. Congratulations, ${playerOne}.`);
    } else {
        console.log(`Three cheers for ${firstPlayersTurn ? playerOne : playerTwo}, our champion!`);
    }
}

main();
