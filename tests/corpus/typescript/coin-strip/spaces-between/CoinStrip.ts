// Sample submission, written for CS1 Labs.
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

/**
 * The Silver Dollar Game. Only the number of empty squares in front of each
 * coin is stored, so a move shifts squares from one gap to the next.
 */
export class CoinStrip implements TwoPlayerGame {
  private readonly gaps: number[];

  /** Deals 3 to 7 coins. The extra last gap is the tail of the strip. */
  public constructor() {
    const coins = 3 + Math.floor(Math.random() * 5);
    do {
      this.gaps = Array.from({ length: coins }, () => Math.floor(Math.random() * 4));
      this.gaps.push(0);
    } while (this.isGameOver());
  }

  /** A coin may use up the gap in front of it and no more. */
  public isValidMove(coin: number, spaces: number): boolean {
    return coin >= 0 && coin < this.gaps.length - 1 && spaces > 0 && spaces <= this.gaps[coin];
  }

  public makeMove(coin: number, spaces: number): void {
    this.gaps[coin] -= spaces;
    this.gaps[coin + 1] += spaces;
  }

  /** Over when no coin has a gap in front of it. */
  public isGameOver(): boolean {
    return this.gaps.slice(0, -1).every((gap) => gap === 0);
  }

  public toString(): string {
    const last = this.gaps.length - 1;
    return this.gaps.map((gap, coin) => "_ ".repeat(gap) + (coin < last ? coin + " " : "")).join("");
  }
}

/** Plays one game. A bad move just gets the same question again. */
function main(): void {
  const game = new CoinStrip();
  console.log("Type a coin's number, then how far left it goes. Last to move wins.");
  let moves = 0;
  while (!game.isGameOver()) {
    console.log(`\n${game}`);
    let match: RegExpMatchArray | null;
    do {
      const line = prompt(`P${moves % 2 + 1}>`);
      if (line === null) return;
      match = line.match(/^\s*(\d+)\s+(\d+)\s*$/);
    } while (!match || !game.isValidMove(+match[1], +match[2]));
    game.makeMove(+match[1], +match[2]);
    moves++;
  }
  console.log(`\n${game}\nP${(moves - 1) % 2 + 1} wins.`);
}

if (import.meta.main) main();
