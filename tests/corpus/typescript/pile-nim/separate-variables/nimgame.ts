// Sample submission, written for CS1 Labs.
// Nim game with 4 piles. dont take the last stick!

let pile1 = 0;
let pile2 = 0;
let pile3 = 0;
let pile4 = 0;
let wins1 = 0;
let wins2 = 0;

// random number from 4 to 8
function randomSticks() {
    return Math.floor(Math.random() * 5 + 4);
}

// shows the piles
function show() {
    console.log("The piles have " + pile1 + ", " + pile2 + ", " + pile3 + " and " + pile4 + " sticks");
}

// how many sticks are in a pile, 0 if its not a real pile
function sticksIn(pile: number) {
    if (pile == 1) return pile1;
    if (pile == 2) return pile2;
    if (pile == 3) return pile3;
    if (pile == 4) return pile4;
    return 0;
}

let again = 1;
while (again == 1) {
    pile1 = randomSticks();
    pile2 = randomSticks();
    pile3 = randomSticks();
    pile4 = randomSticks();
    let player = 1;
    show();

    while (pile1 + pile2 + pile3 + pile4 > 0) {
        console.log("Player " + player + " go");
        const amount = Number(prompt("How many sticks do you want?"));
        const pile = Number(prompt("From what pile (1-4)?"));
        if (amount >= 1 && amount % 1 == 0 && amount <= sticksIn(pile)) {
            if (pile == 1) pile1 = pile1 - amount;
            if (pile == 2) pile2 = pile2 - amount;
            if (pile == 3) pile3 = pile3 - amount;
            if (pile == 4) pile4 = pile4 - amount;
            show();
            player = 3 - player;
        } else {
            console.log("That doesnt work, start your turn over");
        }
    }

    // the other player just took the last stick so this one is the winner
    console.log("Congrats player " + player + " you won!!");
    if (player == 1) {
        wins1++;
    } else {
        wins2++;
    }
    again = Number(prompt("Type 1 to play again or 2 to quit"));
}
console.log("Player 1 won " + wins1 + " games");
console.log("Player 2 won " + wins2 + " games");
