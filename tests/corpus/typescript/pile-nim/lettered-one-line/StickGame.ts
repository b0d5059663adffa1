// Sample submission, written for CS1 Labs.
// Exercise 13: Nim. The piles are called A to D and a move is typed like "B3".

const LETTERS = "ABCD";

// Reads a line, leaving the program if there is no more input.
function read(message: string): string {
  const line = prompt(message);
  if (line === null) Deno.exit();
  return line.trim().toUpperCase();
}

// All four piles on one line.
function show(piles: number[]): void {
  console.log("\n" + piles.map((size, i) => `${LETTERS[i]}=${size}`).join("   "));
}

// Keeps asking until the move is legal, then makes it.
function move(piles: number[], player: string): void {
  while (true) {
    const parts = read(`${player}, pile letter and sticks (like B3):`).match(/^([A-D])\s*(\d+)$/);
    if (parts === null) {
      console.log("Huh? Give a letter from A to D and then a number.");
      continue;
    }
    const pile = LETTERS.indexOf(parts[1]);
    const sticks = Number(parts[2]);
    if (sticks >= 1 && sticks <= piles[pile]) {
      piles[pile] -= sticks;
      return;
    }
    console.log(`You can't take ${sticks} from ${parts[1]}.`);
  }
}

const players = ["Red", "Blue"];
const wins = [0, 0];
console.log("Red against Blue. Take the last stick and you lose.");
do {
  const piles = Array.from(LETTERS, () => 4 + Math.floor(Math.random() * 5));
  let current = 0;
  show(piles);
  while (piles.some((size) => size > 0)) {
    move(piles, players[current]);
    show(piles);
    current = 1 - current;
  }
  // the turn has already passed to the player who did NOT take the last stick
  wins[current]++;
  console.log(`${players[1 - current]} is stuck with the last stick. Congratulations, ${players[current]}!`);
} while (read("Another? (Y/N)").startsWith("Y"));
console.log(`Games won: Red ${wins[0]} - ${wins[1]} Blue`);
