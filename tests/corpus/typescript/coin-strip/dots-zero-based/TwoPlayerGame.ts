// Sample submission, written for CS1 Labs.
// A game where two people take turns.
export default interface TwoPlayerGame {
  legal(coin: number, steps: number): boolean;
  move(coin: number, steps: number): void;
  isGameOver(): boolean;
}
