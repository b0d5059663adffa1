// The Silver Dollar Game: move coins to the left, and whoever moves last wins.

import "./piped_input.ts";
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

/** The most squares that can be printed in 80 columns. */
const LONGEST_STRIP = 19;

/** Deals 3 coins half of the time, 4 a quarter of the time, and so on, on random squares. */
function deal(): number[] {
  let count = 3;
  while (count < LONGEST_STRIP - 1 && Math.random() < 0.5) count++;
  const length = Math.min(count + 9, LONGEST_STRIP);
  const coins = Array.from({ length }, (_, square) => square);
  while (coins.length > count) coins.splice(Math.floor(Math.random() * coins.length), 1);
  // No game may be won before it starts.
  if (coins[count - 1] === count - 1) coins[count - 1] = length - 1;
  return coins;
}

export class CoinStrip implements TwoPlayerGame {
  /** The square of each coin, from left to right. Coins and squares count from 0. */
  private readonly coins = deal();
  private readonly length = Math.max(...this.coins) + 1;
  private player = 1;

  /** The empty squares between a coin and whatever stops it: its neighbour, or the end. */
  private room(coin: number): number {
    return coin === 0 ? this.coins[0] : this.coins[coin] - this.coins[coin - 1] - 1;
  }

  getResource(coin: number): number {
    return this.coins[coin];
  }

  /** A coin moves at least one square, and no further than it has room to. */
  isValidMove(coin: number, spaces: number): boolean {
    return coin >= 0 && coin < this.coins.length && spaces >= 1 && spaces <= this.room(coin);
  }

  setResource(coin: number, spaces: number): boolean {
    if (!this.isValidMove(coin, spaces)) return false;
    this.coins[coin] -= spaces;
    this.player = 3 - this.player;
    return true;
  }

  getPlayer(): number {
    return this.player;
  }

  setPlayer(player: number): void {
    this.player = player;
  }

  /** The game is over when the coins fill the leftmost squares. */
  isGameOver(): boolean {
    return this.coins.every((square, coin) => square === coin);
  }

  /** Shows each coin by its number. */
  displayBoard(): void {
    const boxes: string[] = Array(this.length).fill("   ");
    for (const [coin, square] of this.coins.entries()) boxes[square] = `${coin} `.padStart(3);
    const edge = "+---".repeat(this.length) + "+";
    console.log(`${edge}\n|${boxes.join("|")}|\n${edge}`);
  }
}

/** Asks the player whose turn it is until the move is legal, and makes it. */
function takeTurn(game: CoinStrip): void {
  while (true) {
    const line = prompt(`Player ${game.getPlayer()}, enter move:`);
    if (line === null) {
      console.error("Input ended with no answer.");
      Deno.exit(1);
    }
    const move = line.trim().split(/\s+/).map(Number);
    if (move.length !== 2 || !move.every(Number.isInteger)) {
      console.log("A move is two numbers: the coin, then the spaces to move it.");
    } else if (game.setResource(move[0], move[1])) {
      return;
    } else {
      console.log("That move is not allowed.");
    }
  }
}

/** Plays one game. Whoever is left with no move has lost. */
export function main(): void {
  const game = new CoinStrip();
  console.log("Type the number on a coin, then the spaces to move it left.");
  game.displayBoard();
  while (!game.isGameOver()) {
    takeTurn(game);
    game.displayBoard();
  }
  console.log(`Player ${3 - game.getPlayer()} wins!`);
}

if (import.meta.main) main();
