// Sample submission, written for CS1 Labs.
import type TwoPlayerGame from "./TwoPlayerGame.ts";

/**
 * I only store the gap in front of each coin, since that is how far it can go.
 * Coins are named c0, c1, ... like array indexes.
 */
class CoinStrip implements TwoPlayerGame {
  private gaps: number[];

  public constructor() {
    const coins = 3 + Math.floor(Math.random() * 4);
    this.gaps = Array.from({ length: coins }, () => Math.floor(Math.random() * 4));
    // make sure there is something to do
    if (this.isGameOver()) this.gaps[coins - 1] = 2;
  }

  public isValidMove(coin: number, spaces: number): boolean {
    return Number.isInteger(spaces) && spaces >= 1 && spaces <= this.gaps[coin];
  }

  /** The gap in front shrinks and the gap behind grows. */
  public makeMove(coin: number, spaces: number): void {
    this.gaps[coin] -= spaces;
    if (coin + 1 < this.gaps.length) this.gaps[coin + 1] += spaces;
  }

  public isGameOver(): boolean {
    return this.gaps.every((gap) => gap === 0);
  }

  /** Prints the strip as far as the last coin, and what each coin can do. */
  public displayBoard(): void {
    console.log("\n" + this.gaps.map((gap, coin) => "[__]".repeat(gap) + `[c${coin}]`).join(""));
    this.gaps.forEach((gap, coin) => {
      console.log(`  coin ${coin}: ` + (gap === 0 ? "blocked" : `can go up to ${gap}`));
    });
  }
}

/** Asks until it gets a legal move, then plays it. */
function takeTurn(game: CoinStrip, who: string): void {
  let question = `${who} player, enter move:`;
  while (true) {
    const reply = prompt(question);
    if (reply === null) Deno.exit(0);
    const words = reply.trim().replace(/^c/, "").split(/\s+/);
    if (words.length === 2 && game.isValidMove(Number(words[0]), Number(words[1]))) {
      game.makeMove(Number(words[0]), Number(words[1]));
      return;
    }
    question = "Choose from the list above, as <coin> <spaces>:";
  }
}

const game = new CoinStrip();
let turns = 0;
game.displayBoard();
while (!game.isGameOver()) {
  takeTurn(game, turns % 2 === 0 ? "First" : "Second");
  turns++;
  game.displayBoard();
}
console.log(`All blocked after ${turns} turns. The ${turns % 2 === 1 ? "first" : "second"} player is victorious!`);
