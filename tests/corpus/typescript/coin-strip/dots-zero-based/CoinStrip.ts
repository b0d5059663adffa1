// Sample submission, written for CS1 Labs.
import { createInterface } from "node:readline";
import process from "node:process";
import type TwoPlayerGame from "./TwoPlayerGame.ts";

const rand = (low: number, high: number) => low + Math.floor(Math.random() * (high - low + 1));

class CoinStrip implements TwoPlayerGame {
  // gaps[i] = empty squares just left of coin i
  private gaps: number[];
  // empty squares after the last coin
  private tail = 0;

  constructor() {
    this.gaps = Array.from({ length: rand(3, 7) }, () => rand(0, 2));
    this.gaps[rand(0, this.gaps.length - 1)]++; // so there is always a move
  }

  legal(coin: number, steps: number) {
    return coin < this.gaps.length && steps > 0 && steps <= this.gaps[coin];
  }

  move(coin: number, steps: number) {
    this.gaps[coin] -= steps;
    if (coin + 1 < this.gaps.length) this.gaps[coin + 1] += steps;
    else this.tail += steps;
  }

  isGameOver() {
    return this.gaps.every((gap) => gap === 0);
  }

  toString() {
    return this.gaps.map((gap, coin) => ". ".repeat(gap) + coin + " ").join("") + ". ".repeat(this.tail);
  }
}

const strip = new CoinStrip();
let player = "A";
process.stdout.write(`${strip}\n${player} (coin spaces): `);

const rl = createInterface({ input: process.stdin });
for await (const line of rl) {
  const match = line.match(/^\s*(\d+)\s+(\d+)\s*$/);
  if (match && strip.legal(+match[1], +match[2])) {
    strip.move(+match[1], +match[2]);
    console.log(`${strip}`);
    if (strip.isGameOver()) {
      console.log(`${player} won`);
      break;
    }
    player = player === "A" ? "B" : "A";
  } else {
    console.log("nope");
  }
  process.stdout.write(`${player} (coin spaces): `);
}
rl.close();
