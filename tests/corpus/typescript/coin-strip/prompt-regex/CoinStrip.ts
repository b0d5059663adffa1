import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

class CoinStrip implements TwoPlayerGame {
  private readonly size: number = 15;
  private coins: number[] = [];

  constructor() {
    const howMany = 3 + Math.floor(Math.random() * 4);
    do {
      const chosen = new Set<number>();
      while (chosen.size < howMany) chosen.add(Math.floor(Math.random() * this.size));
      this.coins = [...chosen].sort((a, b) => a - b);
    } while (this.isGameOver());
  }

  public isGameOver(): boolean {
    return this.coins.every((square, i) => square === i);
  }

  public isValidMove(coin: number, by: number): boolean {
    if (coin < 1 || coin > this.coins.length) return false;
    if (by < 1) return false;
    const lowest = coin === 1 ? 0 : this.coins[coin - 2] + 1;
    return this.coins[coin - 1] - by >= lowest;
  }

  public makeMove(coin: number, by: number): void {
    this.coins[coin - 1] -= by;
  }

  public toString(): string {
    const cells = Array(this.size).fill("_");
    this.coins.forEach((square, i) => (cells[square] = String(i + 1)));
    return "|" + cells.join("|") + "|";
  }
}

function ask(text: string): number[] {
  const line = prompt(text);
  if (line === null) Deno.exit(0);
  const m = line.match(/^\s*(-?\d+)\s+(-?\d+)\s*$/);
  return m ? [Number(m[1]), Number(m[2])] : [0, 0];
}

function main() {
  const game = new CoinStrip();
  let player = 1;
  console.log("Welcome to Silver Dollars! Type a coin and a distance, like 2 1.");
  while (true) {
    console.log(game.toString());
    let move = ask(`Player ${player}'s move:`);
    while (!game.isValidMove(move[0], move[1])) {
      console.log("That is not a legal move.");
      move = ask(`Player ${player}, try again:`);
    }
    game.makeMove(move[0], move[1]);
    if (game.isGameOver()) break;
    player = player === 1 ? 2 : 1;
  }
  console.log(game.toString());
  console.log(`Player ${player} has won the game!`);
}

main();
