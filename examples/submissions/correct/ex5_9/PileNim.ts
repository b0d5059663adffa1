// A sample submission, written for CS1 Labs.
// Nim with four piles. Whoever takes the last stick loses.

function showPiles(piles: number[]): void {
  piles.forEach((sticks, index) => console.log(`Pile ${index + 1}: ${"|".repeat(sticks)}`));
}

/** Asks for a pile and a count until they are legal, and takes the sticks. */
function takeSticks(piles: number[], player: number): void {
  while (true) {
    const pile = Number(prompt(`Player ${player}, which pile?`)) - 1;
    const sticks = Number(prompt("How many sticks?"));
    if (Number.isInteger(sticks) && sticks >= 1 && sticks <= piles[pile]) {
      piles[pile] -= sticks;
      return;
    }
    console.log("That move is not allowed.");
  }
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
  return player;
}

function main(): void {
  const wins = [0, 0];
  do {
    const winner = playGame();
    console.log(`Congratulations, Player ${winner}, you win!`);
    wins[winner - 1]++;
  } while (prompt("Play again? (y/n)")?.toLowerCase().startsWith("y"));
  console.log(`Games won by Player 1: ${wins[0]}`);
  console.log(`Games won by Player 2: ${wins[1]}`);
}

main();
