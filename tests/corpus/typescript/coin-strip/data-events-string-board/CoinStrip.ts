// Sample submission, written for CS1 Labs.
// Silver dollar game. The whole bord is just a string like "--1-2--3"
import process from "node:process";

class CoinStrip {
  private board = "";
  public turn = 1;

  constructor() {
    const coins = Math.floor(Math.random() * 5) + 3;
    do {
      this.board = "";
      for (let coin = 1; coin <= coins; coin++) {
        this.board += "-".repeat(Math.floor(Math.random() * 4)) + coin;
      }
    } while (this.isGameOver());
  }

  // its over when theres no dash in front of any coin
  public isGameOver(): boolean {
    return !/-\d/.test(this.board);
  }

  // legal if the coin has enough dashes right before it
  public canMove(coin: string, spaces: number): boolean {
    if (!/^[1-9]$/.test(coin) || !Number.isInteger(spaces)) return false;
    if (spaces < 1 || spaces > this.board.length) return false;
    return this.board.includes("-".repeat(spaces) + coin);
  }

  // puts the dashes on the other side of the coin
  public move(coin: string, spaces: number): void {
    const dashes = "-".repeat(spaces);
    this.board = this.board.replace(dashes + coin, coin + dashes);
  }

  public show(): void {
    console.log("Board: " + this.board);
  }
}

const game = new CoinStrip();
let typed = "";

// shows the board and asks whoever is next
function ask(): void {
  game.show();
  console.log("player " + game.turn + " enter the coin and the amount of spaces");
}

// deals with one line from the player
function handle(line: string): void {
  const words = line.trim().split(/\s+/);
  if (words.length == 2 && game.canMove(words[0], Number(words[1]))) {
    game.move(words[0], Number(words[1]));
    if (game.isGameOver()) {
      game.show();
      console.log("player " + game.turn + " is the winer!!");
      process.exit(0);
    }
    game.turn = game.turn == 1 ? 2 : 1;
  } else {
    console.error("thats an ilegal move, go agian");
  }
  ask();
}

ask();
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => {
  const lines = (typed + chunk).split("\n");
  typed = lines.pop() ?? "";
  lines.forEach(handle);
});
