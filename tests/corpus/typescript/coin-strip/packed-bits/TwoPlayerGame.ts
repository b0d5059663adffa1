// Sample submission, written for CS1 Labs.
// Contract for the game class.
export interface TwoPlayerGame {
  room(coin: number): number;
  slide(coin: number, spaces: number): void;
  isGameOver(): boolean;
}
