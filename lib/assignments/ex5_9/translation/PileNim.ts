// Nim with four piles. Whoever takes the last stick loses.

import { askInteger, askLine } from "./Keyboard.ts";

/** Shows each pile, as sticks and as a number. */
function showPiles(piles: number[]): void {
  console.log();
  for (const [pile, sticks] of piles.entries()) {
    console.log(`Pile ${pile + 1}: ${"| ".repeat(sticks).padEnd(16)}(${sticks})`);
  }
}

/** Asks for a pile and a count until they are legal, and takes the sticks. */
function takeSticks(piles: number[], player: number): void {
  let pile = askInteger(`Player ${player}, which pile?`) - 1;
  while (pile < 0 || pile >= piles.length || piles[pile] === 0) {
    console.log("You must choose a pile that has sticks in it.");
    pile = askInteger(`Player ${player}, which pile?`) - 1;
  }
  let sticks = askInteger(`Player ${player}, how many sticks?`);
  while (sticks < 1 || sticks > piles[pile]) {
    console.log(`You must take from 1 to ${piles[pile]} sticks.`);
    sticks = askInteger(`Player ${player}, how many sticks?`);
  }
  piles[pile] -= sticks;
}

/** Plays one game, and returns the winner. */
function playGame(): number {
  const piles = Array.from({ length: 4 }, () => 4 + Math.floor(Math.random() * 5));
  let player = 1;
  showPiles(piles);
  while (piles.some((sticks) => sticks > 0)) {
    takeSticks(piles, player);
    showPiles(piles);
    player = 3 - player;
  }
  return player; // The other player has just taken the last stick.
}

/** Asks for a yes or a no, and returns whether it was yes. */
function playsAgain(): boolean {
  let answer = askLine("Play again? (y/n)").toLowerCase();
  while (!["y", "yes", "n", "no"].includes(answer)) {
    console.log("Please answer y or n.");
    answer = askLine("Play again? (y/n)").toLowerCase();
  }
  return answer.startsWith("y");
}

/** Plays until the players have had enough, and then prints the tally. */
export function main(): void {
  const wins = [0, 0];
  do {
    const winner = playGame();
    wins[winner - 1]++;
    console.log(`Player ${winner} wins. Congratulations!`);
  } while (playsAgain());
  console.log(`Games won by Player 1: ${wins[0]}`);
  console.log(`Games won by Player 2: ${wins[1]}`);
}

if (import.meta.main) main();
