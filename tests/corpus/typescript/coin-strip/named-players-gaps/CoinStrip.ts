import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

/** Reads one line from the keyboard, a byte at a time. */
function ask(question: string): string {
  Deno.stdout.writeSync(new TextEncoder().encode(question));
  const bytes: number[] = [];
  const one = new Uint8Array(1);
  while (true) {
    if (Deno.stdin.readSync(one) === null) {
      if (bytes.length === 0) Deno.exit(0);
      break;
    }
    if (one[0] === 10) break;
    bytes.push(one[0]);
  }
  return new TextDecoder().decode(new Uint8Array(bytes)).trim();
}

/** Stores only the number of empty cells in front of each coin. */
export class CoinStrip implements TwoPlayerGame {
  private gaps: number[] = [];
  private tail = 0;

  constructor() {
    const count = 3 + Math.floor(Math.random() * 5);
    for (let i = 0; i < count; i++) this.gaps.push(Math.floor(Math.random() * 4));
    if (this.isGameOver()) this.gaps[count - 1] = 2;
  }

  isGameOver(): boolean {
    for (let i = 0; i < this.gaps.length; i++) {
      if (this.gaps[i] > 0) return false;
    }
    return true;
  }

  isValidMove(coin: number, spaces: number): boolean {
    return coin >= 1 && coin <= this.gaps.length && spaces >= 1 && spaces <= this.gaps[coin - 1];
  }

  makeMove(coin: number, spaces: number): void {
    this.gaps[coin - 1] -= spaces;
    if (coin < this.gaps.length) this.gaps[coin] += spaces;
    else this.tail += spaces;
  }

  toString(): string {
    let text = "";
    this.gaps.forEach((gap, i) => text += "[__]".repeat(gap) + `[C${i + 1}]`);
    return text + "[__]".repeat(this.tail);
  }
}

const names = [
  ask("Name of the first player: ") || "First player",
  ask("Name of the second player: ") || "Second player",
];
const strip = new CoinStrip();
let moves = 0;
while (!strip.isGameOver()) {
  console.log(`\nTurn ${moves + 1}\n${strip}`);
  const words = ask(`${names[moves % 2]}, please give the coin number and the spaces: `).split(/\s+/);
  const coin = Number(words[0]);
  const spaces = Number(words[1]);
  if (words.length !== 2 || !Number.isInteger(coin) || !Number.isInteger(spaces)) {
    console.log("Sorry, I did not understand that.");
  } else if (!strip.isValidMove(coin, spaces)) {
    console.log("Sorry, the rules do not permit that move.");
  } else {
    strip.makeMove(coin, spaces);
    moves++;
  }
}
console.log(`\n${strip}\nCongratulations, ${names[(moves - 1) % 2]}. You made the final move.`);
