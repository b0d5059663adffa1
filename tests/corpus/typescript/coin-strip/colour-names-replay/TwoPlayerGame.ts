// Sample submission, written for CS1 Labs.
export interface TwoPlayerGame {
  /** Why the move is not allowed, or null if it is fine. */
  checkMove(coin: number, spaces: number): string | null;
  /** Carries out a move that has been checked. */
  applyMove(coin: number, spaces: number): void;
  /** True once nobody can move. */
  isGameOver(): boolean;
}
