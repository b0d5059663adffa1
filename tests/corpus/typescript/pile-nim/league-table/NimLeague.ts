// Sample submission, written for CS1 Labs.
// Nim league night: named players, the loser starts the next game,
// and there is a league table at the end.

class Player {
  won = 0;
  lost = 0;
  constructor(public name: string) {}
}

/** Prints a message and reads a line. */
function readLine(message: string): string {
  Deno.stdout.writeSync(new TextEncoder().encode(message));
  const byte = new Uint8Array(1);
  const typed: number[] = [];
  while (Deno.stdin.readSync(byte) !== null) {
    if (byte[0] === 10) return new TextDecoder().decode(Uint8Array.from(typed)).trim();
    typed.push(byte[0]);
  }
  Deno.exit(0);
}

/** A new pile has four to eight sticks. */
function newPile(): number {
  return Math.floor(Math.random() * 5) + 4;
}

function total(piles: number[]): number {
  return piles.reduce((sum, size) => sum + size, 0);
}

/** Shows pile numbers with the sizes underneath. */
function display(piles: number[]): void {
  console.log("Pile   | 1 | 2 | 3 | 4 | all");
  console.log(`Sticks | ${piles.join(" | ")} | ${total(piles)}`);
}

/** Gets a legal move from the player and makes it. */
function play(player: Player, piles: number[]): void {
  while (true) {
    const [pile, count] = readLine(`${player.name} to play (pile, sticks): `).split(/[\s,]+/).map(Number);
    if (Number.isInteger(count) && count > 0 && count <= piles[pile - 1]) {
      piles[pile - 1] -= count;
      return;
    }
    console.log("The referee says no. Here is the table again.");
    display(piles);
  }
}

const league = [new Player(readLine("First competitor: ")), new Player(readLine("Second competitor: "))];
let [active, other] = league;
let game = 0;
do {
  game++;
  console.log(`\nGAME ${game} - ${active.name} starts`);
  const piles = [newPile(), newPile(), newPile(), newPile()];
  display(piles);
  while (true) {
    play(active, piles);
    display(piles);
    if (total(piles) === 0) break;
    [active, other] = [other, active];
  }
  console.log(`${active.name} took the last stick, so game ${game} goes to ${other.name}. Well played!`);
  other.won++;
  active.lost++;
} while (/^(a|y)/i.test(readLine("Type 'again' for a rematch or 'stop' to finish: ")));

// best player at the top
league.sort((a, b) => b.won - a.won);
console.table(league.map((player) => ({ Name: player.name, Played: game, Won: player.won, Lost: player.lost })));
