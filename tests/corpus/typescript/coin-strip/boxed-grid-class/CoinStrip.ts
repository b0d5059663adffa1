import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

// The strip is an array of squares. 0 is empty, anything else is a coin number.
class CoinStrip implements TwoPlayerGame {
  private squares: number[] = [];
  private coins = 3 + Math.floor(Math.random() * 4);

  constructor() {
    do {
      this.squares = [];
      for (let c = 1; c <= this.coins; c++) {
        const gap = Math.floor(Math.random() * 3);
        for (let g = 0; g < gap; g++) this.squares.push(0);
        this.squares.push(c);
      }
    } while (this.isGameOver());
  }

  isGameOver(): boolean {
    return !this.squares.slice(0, this.coins).includes(0);
  }

  // Gives the reason a move is illegal, or "" when it is fine.
  problem(coin: number, steps: number): string {
    if (coin < 1 || coin > this.coins) return "There is no such coin.";
    if (steps < 1) return "A coin has to go at least one square left.";
    const from = this.squares.indexOf(coin);
    if (steps > from) return "It would fall off the strip.";
    for (let i = from - steps; i < from; i++) {
      if (this.squares[i] !== 0) return "Another coin is in the way.";
    }
    return "";
  }

  move(coin: number, steps: number) {
    const from = this.squares.indexOf(coin);
    this.squares[from] = 0;
    this.squares[from - steps] = coin;
  }

  draw() {
    const edge = "+" + "---+".repeat(this.squares.length);
    console.log(edge);
    console.log("|" + this.squares.map((s) => (s ? ` ${s} |` : "   |")).join(""));
    console.log(edge);
  }
}

function main() {
  const game = new CoinStrip();
  let who = "A";
  console.log("SILVER DOLLAR GAME");
  console.log("Type a coin and how far left it goes. The last one to move wins.");
  game.draw();
  while (true) {
    const line = prompt(`Player ${who} >`);
    if (line === null) return;
    const m = line.trim().match(/^(-?\d+)\s+(-?\d+)$/);
    if (!m) {
      console.log("I need two whole numbers on one line.");
      continue;
    }
    const why = game.problem(Number(m[1]), Number(m[2]));
    if (why !== "") {
      console.log(why + " Have another go.");
      continue;
    }
    game.move(Number(m[1]), Number(m[2]));
    game.draw();
    if (game.isGameOver()) break;
    who = who === "A" ? "B" : "A";
  }
  console.log(`Nothing can move now. Player ${who} takes the game!`);
}

main();
