import "./piped_input.ts";
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

export class CoinStrip implements TwoPlayerGame {
  getResource(coin: number): number {
    // TODO: return this coin's square, counting from 0.
    throw new Error(`getResource(${coin}) is not written yet`);
  }

  isValidMove(coin: number, spaces: number): boolean {
    // TODO: return whether the coin may move this far left.
    throw new Error(`isValidMove(${coin}, ${spaces}) is not written yet`);
  }

  setResource(coin: number, spaces: number): boolean {
    // TODO: make the move if it is legal; return whether it was.
    throw new Error(`setResource(${coin}, ${spaces}) is not written yet`);
  }

  getPlayer(): number {
    // TODO: return the player whose turn it is.
    throw new Error(`getPlayer() is not written yet`);
  }

  setPlayer(player: number): void {
    // TODO: give the turn to this player.
    throw new Error(`setPlayer(${player}) is not written yet`);
  }

  isGameOver(): boolean {
    // TODO: return whether no legal move is left.
    throw new Error(`isGameOver() is not written yet`);
  }

  displayBoard(): void {
    // TODO: print the strip, so that a player can choose a move.
    throw new Error(`displayBoard() is not written yet`);
  }
}

export function main(): void {
  // TODO: set up a random board, and take moves from two players until one wins.
  console.log("CoinStrip is not written yet.");
}

if (import.meta.main) main();
