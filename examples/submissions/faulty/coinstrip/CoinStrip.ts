// A sample submission, written for CS1 Labs. It is faulty on purpose:
// a coin may jump over another, and one field does not state its visibility.
// The Silver Dollar Game: move coins to the left, and whoever moves last wins.

import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

export class CoinStrip implements TwoPlayerGame {
  /** The square of each coin, from left to right. */
  private squares: number[] = [];
  private length: number;
  player = 1;

  /** Deals 3 to 6 coins, and deals again if there is no move to make. */
  constructor() {
    const coins = 3 + Math.floor(Math.random() * 4);
    do {
      let square = -1;
      for (let coin = 0; coin < coins; coin++) {
        square += 1 + Math.floor(Math.random() * 3);
        this.squares[coin] = square;
      }
      this.length = square + 1;
    } while (this.isGameOver());
  }

  public getResource(coin: number): number {
    return this.squares[coin];
  }

  /** A coin moves at least one square, to an empty square of the strip. */
  public isValidMove(coin: number, spaces: number): boolean {
    if (coin < 0 || coin >= this.squares.length) {
      return false;
    }
    const target = this.squares[coin] - spaces;
    return spaces >= 1 && target >= 0 && !this.squares.includes(target);
  }

  public setResource(coin: number, spaces: number): boolean {
    if (!this.isValidMove(coin, spaces)) {
      return false;
    }
    this.squares[coin] -= spaces;
    return true;
  }

  public getPlayer(): number {
    return this.player;
  }

  public setPlayer(player: number): void {
    this.player = player;
  }

  /** The game is over when the coins fill the leftmost squares. */
  public isGameOver(): boolean {
    return this.squares.every((square) => square < this.squares.length);
  }

  /** Shows each coin by its number. */
  public displayBoard(): void {
    let row = "|";
    for (let square = 0; square < this.length; square++) {
      const coin = this.squares.indexOf(square);
      row += coin < 0 ? "   |" : ` ${coin} |`;
    }
    console.log(row);
  }
}

function main(): void {
  const game = new CoinStrip();
  console.log("Type a coin's number, then how many squares to move it left.");
  game.displayBoard();
  while (!game.isGameOver()) {
    const line = prompt(`Player ${game.getPlayer()}, enter your move:`);
    if (line === null) {
      return;
    }
    const move = line.trim().split(/\s+/).map(Number);
    if (move.length !== 2 || !move.every(Number.isInteger)) {
      console.log("Please type two whole numbers.");
    } else if (!game.setResource(move[0], move[1])) {
      console.log("That move is not allowed.");
    } else {
      game.displayBoard();
      if (!game.isGameOver()) {
        game.setPlayer(3 - game.getPlayer());
      }
    }
  }
  console.log(`Player ${game.getPlayer()} wins!`);
}

main();
