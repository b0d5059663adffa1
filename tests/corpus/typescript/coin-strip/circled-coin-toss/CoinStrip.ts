// Sample submission, written for CS1 Labs.
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

const FACES = ["□", "①", "②", "③", "④", "⑤", "⑥"];
const CHEERS = ["Cha-ching!", "Smooth.", "Ooh, sneaky!", "That could be the winning move...", "No turning back now."];

// random whole number from low to high
const between = (low: number, high: number) => low + Math.floor(Math.random() * (high - low + 1));

// Heads plays Tails, and a toss decides who starts.
class CoinStrip implements TwoPlayerGame {
  private cells: number[] = []; // 0 is empty, otherwise the coin's number
  private readonly coins = between(3, 6);
  private headsToMove = Math.random() < 0.5;

  constructor() {
    for (let coin = 1; coin <= this.coins; coin++) {
      // the last coin always gets some room, so the game can't start won
      const blanks = between(coin === this.coins ? 1 : 0, 3);
      this.cells.push(...Array(blanks).fill(0), coin);
    }
  }

  public currentPlayer(): string {
    return this.headsToMove ? "Heads" : "Tails";
  }

  // walk the coin left and see if it bumps into anything
  public isValidMove(coin: number, spaces: number): boolean {
    if (coin < 1 || coin > this.coins || spaces <= 0) return false;
    const start = this.cells.indexOf(coin);
    for (let step = 1; step <= spaces; step++) {
      if (this.cells[start - step] !== 0) return false;
    }
    return true;
  }

  public makeMove(coin: number, spaces: number): void {
    const start = this.cells.indexOf(coin);
    this.cells[start] = 0;
    this.cells[start - spaces] = coin;
    this.headsToMove = !this.headsToMove;
  }

  public isGameOver(): boolean {
    return this.cells.indexOf(0) === this.coins;
  }

  public draw(): void {
    console.log("\n  " + this.cells.map((cell) => FACES[cell]).join(" ") + "\n");
  }
}

function main(): void {
  const strip = new CoinStrip();
  console.log("💰 Silver Dollar Game: Heads vs Tails 💰");
  console.log(`Tossing a coin... ${strip.currentPlayer()} goes first.`);
  strip.draw();

  let lastMover = "";
  while (!strip.isGameOver()) {
    const entry = prompt(`${strip.currentPlayer()} ➜ which coin and how far?`);
    if (entry === null) return;
    const [coin, spaces, extra] = entry.trim().split(/\s+/).map(Number);
    const readable = Number.isInteger(coin) && Number.isInteger(spaces) && extra === undefined;
    if (!readable || !strip.isValidMove(coin, spaces)) {
      console.log("❌ Two numbers please, and slide left over empty squares only.");
      continue;
    }
    lastMover = strip.currentPlayer();
    strip.makeMove(coin, spaces);
    strip.draw();
    if (!strip.isGameOver()) console.log(CHEERS[between(0, CHEERS.length - 1)]);
  }
  console.log(`🏆 ${lastMover} takes the pot! 🏆`);
}

main();
