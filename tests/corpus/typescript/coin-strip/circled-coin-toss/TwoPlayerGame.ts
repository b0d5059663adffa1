// Sample submission, written for CS1 Labs.
// Two players, one move each, until somebody wins.
export interface TwoPlayerGame {
  currentPlayer(): string;
  isValidMove(coin: number, spaces: number): boolean;
  makeMove(coin: number, spaces: number): void;
  isGameOver(): boolean;
}
