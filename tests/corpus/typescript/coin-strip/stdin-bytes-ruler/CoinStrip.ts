import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

// reads one byte at a time up to the end of the line
function readLine(): string {
  const byte = new Uint8Array(1);
  let text = "";
  while (true) {
    if (Deno.stdin.readSync(byte) === null) Deno.exit(0);
    if (byte[0] === 10) return text.trim();
    text += String.fromCharCode(byte[0]);
  }
}

class CoinStrip implements TwoPlayerGame {
  private cells: string[] = [];

  constructor() {
    while (this.total() < 3 || this.total() > 7 || this.isGameOver()) {
      this.cells = Array.from({ length: 12 }, () => Math.random() < 0.35 ? "o" : " ");
    }
  }

  private total(): number {
    return this.cells.filter((c) => c === "o").length;
  }

  isGameOver(): boolean {
    return !this.cells.join("").includes(" o");
  }

  move(coin: number, steps: number): void {
    if (coin < 1 || coin > this.total()) throw new Error("no coin has that number");
    if (steps < 1) throw new Error("the coin has to travel left");
    let at = -1;
    for (let k = 0; k < coin; k++) at = this.cells.indexOf("o", at + 1);
    const copy = [...this.cells];
    for (let k = 0; k < steps; k++) {
      if (copy[at - 1] !== " ") throw new Error("there is not enough room");
      copy[at] = " ";
      copy[--at] = "o";
    }
    this.cells = copy;
  }

  draw(): void {
    let n = 0;
    console.log("  " + this.cells.map((c) => c === "o" ? ++n : " ").join("   "));
    console.log("| " + this.cells.join(" | ") + " |");
    console.log("=".repeat(this.cells.length * 4 + 1));
  }
}

function main(): void {
  const board = new CoinStrip();
  let turn = 0;
  board.draw();
  while (!board.isGameOver()) {
    console.log(`[Player ${turn % 2 + 1}] Which coin and how far?`);
    const words = readLine().split(/\s+/);
    try {
      if (words.length != 2 || words.some((w) => !/^-?\d+$/.test(w))) {
        throw new Error("type two numbers with a space between");
      }
      board.move(+words[0], +words[1]);
      turn++;
      board.draw();
    } catch (err) {
      console.log("Error: " + (err as Error).message);
    }
  }
  console.log(`*** Player ${(turn - 1) % 2 + 1} wins! ***`);
}

main();
