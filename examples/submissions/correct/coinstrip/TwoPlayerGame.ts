// A sample submission, written for CS1 Labs.

/** A game in which two players take turns to change numbered resources. */
export interface TwoPlayerGame {
  getResource(coin: number): number;
  isValidMove(coin: number, spaces: number): boolean;
  setResource(coin: number, spaces: number): boolean;
  getPlayer(): number;
  setPlayer(player: number): void;
  isGameOver(): boolean;
  displayBoard(): void;
}
