// Sample submission, written for CS1 Labs.
// Exercise 13. The piles stand upright and are called A to D.
// Whoever has to take the very last stick loses.

const LETTERS = ["A", "B", "C", "D"];

const ask = (question: string) => (prompt(question) ?? Deno.exit(0)).trim().toUpperCase();

/** Draws the piles from the top down, with letters and counts below. */
function draw(piles: number[]): void {
  console.log();
  for (let level = Math.max(...piles); level > 0; level--) {
    console.log(piles.map((height) => height >= level ? " === " : "     ").join(""));
  }
  console.log(LETTERS.map((letter) => `  ${letter}  `).join(""));
  console.log(piles.map((height) => ` (${height}) `).join(""));
}

/** Gets one valid move such as "B 3" and carries it out. */
function takeSticks(piles: number[], player: string): void {
  while (true) {
    const move = /^([A-D])\s*(\d+)$/.exec(ask(`${player}, pile letter and number of sticks:`));
    if (move) {
      const pile = LETTERS.indexOf(move[1]);
      const sticks = Number(move[2]);
      if (sticks >= 1 && sticks <= piles[pile]) {
        piles[pile] -= sticks;
        return;
      }
    }
    console.log("That move is not possible.");
  }
}

/** Plays a game and returns the winner. */
function playGame(): "Red" | "Blue" {
  const piles = LETTERS.map(() => 4 + Math.floor(Math.random() * 5));
  let player: "Red" | "Blue" = "Red";
  draw(piles);
  while (piles.some((height) => height > 0)) {
    takeSticks(piles, player);
    draw(piles);
    player = player === "Red" ? "Blue" : "Red";
  }
  return player;
}

const wins = { Red: 0, Blue: 0 };
do {
  const winner = playGame();
  wins[winner]++;
  console.log(`Congratulations ${winner}, you win!`);
} while (confirm("Set up the sticks again?"));
console.log(`Games won: Red ${wins.Red}, Blue ${wins.Blue}`);
