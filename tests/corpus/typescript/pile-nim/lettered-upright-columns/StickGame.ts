// Sample submission, written for CS1 Labs.
// Four pile Nim. The piles are called A to D and are drawn standing up.

const LETTERS = ["A", "B", "C", "D"];

interface Player {
  name: string;
  wins: number;
}

class Table {
  private piles = LETTERS.map(() => 4 + Math.floor(Math.random() * 5));

  public isEmpty(): boolean {
    return this.piles.every((sticks) => sticks === 0);
  }

  /** Takes the sticks if that is allowed, and says whether it was. */
  public take(letter: string, amount: number): boolean {
    const index = LETTERS.indexOf(letter);
    if (index < 0 || amount < 1 || amount > this.piles[index]) return false;
    this.piles[index] -= amount;
    return true;
  }

  /** Draws from the top of the tallest pile downwards. */
  public draw(): void {
    console.log("");
    for (let level = Math.max(...this.piles); level > 0; level--) {
      console.log(this.piles.map((sticks) => sticks >= level ? "  #  " : "     ").join(""));
    }
    console.log("-".repeat(20));
    console.log(LETTERS.map((letter) => `  ${letter}  `).join(""));
  }
}

/** Keeps asking until the player has made a proper move. */
function takeTurn(table: Table, player: Player): void {
  while (true) {
    const reply = prompt(`${player.name}, pile letter and number of sticks (like B 3):`);
    if (reply === null) Deno.exit();
    const move = reply.trim().toUpperCase().match(/^([A-Z])\s*(\d+)$/);
    if (move && table.take(move[1], Number(move[2]))) return;
    console.log("Hmm, that doesn't work. Have another look at the piles.");
  }
}

console.log("Welcome to Sticks! Whatever you do, don't pick up the last one.");
const players: Player[] = [1, 2].map((seat) => ({
  name: prompt(`Name for player ${seat}:`) || `Player ${seat}`,
  wins: 0,
}));

do {
  const table = new Table();
  let [current, next] = players;
  table.draw();
  while (!table.isEmpty()) {
    takeTurn(table, current);
    table.draw();
    [current, next] = [next, current];
  }
  current.wins++;
  console.log(`${next.name} was stuck with the last stick. Well played, ${current.name}, the game is yours!`);
} while (confirm("Rematch?"));

console.log("\nFINAL SCORE");
for (const player of players) {
  console.log(`${player.name.padEnd(12, ".")} ${player.wins}`);
}
