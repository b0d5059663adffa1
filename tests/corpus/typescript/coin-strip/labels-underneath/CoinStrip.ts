// Sample submission, written for CS1 Labs.
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

/** The Silver Dollar Game. Coins are $ signs with their numbers underneath. */
class CoinStrip implements TwoPlayerGame {
  private squares: boolean[] = [];
  private coinCount: number;

  constructor() {
    this.coinCount = 3 + Math.floor(Math.random() * 4);
    do {
      this.squares = new Array(14).fill(false);
      let placed = 0;
      while (placed < this.coinCount) {
        const spot = Math.floor(Math.random() * this.squares.length);
        if (!this.squares[spot]) {
          this.squares[spot] = true;
          placed++;
        }
      }
    } while (this.isGameOver());
  }

  /** The square a coin is on, or -1 if there is no such coin. */
  private find(coin: number): number {
    let seen = 0;
    for (let i = 0; i < this.squares.length; i++) {
      if (this.squares[i] && ++seen === coin) return i;
    }
    return -1;
  }

  /** Every square on the way has to exist and be empty. */
  public isValidMove(coin: number, spaces: number): boolean {
    const from = this.find(coin);
    if (from < 0 || !Number.isInteger(spaces) || spaces < 1 || spaces > from) return false;
    return !this.squares.slice(from - spaces, from).includes(true);
  }

  public makeMove(coin: number, spaces: number): void {
    const from = this.find(coin);
    this.squares[from] = false;
    this.squares[from - spaces] = true;
  }

  public isGameOver(): boolean {
    return !this.squares.slice(0, this.coinCount).includes(false);
  }

  public toString(): string {
    const edge = "+---".repeat(this.squares.length) + "+";
    const middle = this.squares.map((coin) => (coin ? "| $ " : "|   ")).join("") + "|";
    let label = 0;
    const arrows = this.squares.map((coin) => (coin ? "  ^ " : "    ")).join("");
    const labels = this.squares.map((coin) => (coin ? `  ${++label} ` : "    ")).join("");
    return [edge, middle, edge, arrows, labels].join("\n");
  }
}

function main(): void {
  const game = new CoinStrip();
  let player = "A";
  console.log(game.toString());
  while (!game.isGameOver()) {
    const line = prompt(`Player ${player} (coin, then spaces):`);
    if (line === null) return;
    const numbers = line.trim().split(/\s+/).map(Number);
    if (numbers.length === 2 && game.isValidMove(numbers[0], numbers[1])) {
      game.makeMove(numbers[0], numbers[1]);
      console.log(game.toString());
      player = player === "A" ? "B" : "A";
    } else {
      console.log("Nope.");
    }
  }
  console.log(`Player ${player} has no move left, so Player ${player === "A" ? "B" : "A"} pockets the silver dollar.`);
}

main();
