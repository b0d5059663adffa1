// Sample submission, written for CS1 Labs.
export interface TwoPlayerGame {
  /** May this coin slide this far? */
  isValidMove(coin: number, spaces: number): boolean;
  /** Slides the coin. */
  makeMove(coin: number, spaces: number): void;
  /** Are all the coins packed on the left? */
  isGameOver(): boolean;
}
