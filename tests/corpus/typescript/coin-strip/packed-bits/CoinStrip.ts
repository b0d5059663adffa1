// Sample submission, written for CS1 Labs.
// The strip is a single integer: bit i is set when square i holds a coin.
import process from "node:process";
import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

const WIDTH = 12;

export class CoinStrip implements TwoPlayerGame {
  private bits = 0;

  constructor() {
    while (this.coins.length < 3 || this.isGameOver()) this.bits = randomInt(1 << WIDTH);
  }

  // Occupied squares, left to right.
  private get coins(): number[] {
    return [...Array(WIDTH).keys()].filter((square) => this.bits >> square & 1);
  }

  // How far a coin (counted from 1) can go; 0 for a coin that does not exist.
  room(coin: number): number {
    const squares = [-1, ...this.coins];
    return coin >= 1 && coin in squares ? squares[coin] - squares[coin - 1] - 1 : 0;
  }

  slide(coin: number, spaces: number): void {
    const bit = 1 << this.coins[coin - 1];
    this.bits ^= bit | bit >> spaces;
  }

  // Packed to the left means one less than a power of two.
  isGameOver(): boolean {
    return (this.bits & this.bits + 1) === 0;
  }

  toString(): string {
    return "#" + Array.from({ length: WIDTH }, (_, square) => this.bits >> square & 1 ? "O" : "-").join("");
  }
}

const strip = new CoinStrip();
const shell = createInterface({ input: process.stdin, output: process.stdout });
let ply = 0;

const askForMove = () => {
  shell.setPrompt(`[turn ${ply + 1}] Player ${"AB"[ply & 1]} $ `);
  shell.prompt();
};

// Everything happens in here, once per line typed.
shell.on("line", (line: string) => {
  if (strip.isGameOver()) return;
  const [coin, spaces, ...extra] = line.trim().split(/\s+/).map(Number);
  if (extra.length || !Number.isInteger(coin) || !Number.isInteger(spaces)) {
    console.log("usage: <coin> <spaces>");
  } else if (spaces < 1 || spaces > strip.room(coin)) {
    console.log("error: illegal move");
  } else {
    strip.slide(coin, spaces);
    console.log(String(strip));
    if (strip.isGameOver()) {
      console.log(`Player ${"BA"[ply & 1]} has no move left. Winner: Player ${"AB"[ply & 1]}`);
      return shell.close();
    }
    ply++;
  }
  askForMove();
});

console.log("O is a coin, # is the wall. Count coins from the wall, starting at 1.");
console.log(String(strip));
askForMove();
