// Sample submission, written for CS1 Labs.

/** A game in which two people take turns. */
export interface TwoPlayerGame {
  isValidMove(resource: number, amount: number): boolean;
  makeMove(resource: number, amount: number): void;
  isGameOver(): boolean;
}
