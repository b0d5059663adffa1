// Sample submission, written for CS1 Labs.
/** A game where two people take turns. */
export interface TwoPlayerGame {
  isValidMove(coin: number, spaces: number): boolean;
  makeMove(coin: number, spaces: number): void;
  isGameOver(): boolean;
}
