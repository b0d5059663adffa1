export interface TwoPlayerGame {
  isGameOver(): boolean;
  isValidMove(coin: number, by: number): boolean;
  makeMove(coin: number, by: number): void;
}
