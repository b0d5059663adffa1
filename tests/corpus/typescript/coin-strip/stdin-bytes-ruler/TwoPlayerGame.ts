export interface TwoPlayerGame {
  draw(): void;
  /** throws when the move is against the rules */
  move(coin: number, steps: number): void;
  isGameOver(): boolean;
}
