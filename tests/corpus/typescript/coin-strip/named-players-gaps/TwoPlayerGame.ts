/** A game for two people who take turns. */
export interface TwoPlayerGame {
  isGameOver(): boolean;
  isValidMove(coin: number, spaces: number): boolean;
  makeMove(coin: number, spaces: number): void;
}
