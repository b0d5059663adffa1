// Sample submission, written for CS1 Labs.
/**
 * Methods shared by turn-based games for two.
 */
export default interface TwoPlayerGame {
  isValidMove(resource: number, amount: number): boolean;
  makeMove(resource: number, amount: number): void;
  isGameOver(): boolean;
  displayBoard(): void;
}
