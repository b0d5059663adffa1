export interface TwoPlayerGame {
  isGameOver(): boolean;
}
