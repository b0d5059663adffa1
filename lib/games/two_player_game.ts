/** A game in which two players take turns to change numbered resources: here, coins. */
export interface TwoPlayerGame {
  /** The square that a coin is on. */
  getResource(coin: number): number;
  /** Whether the rules let a coin move this many spaces. */
  isValidMove(coin: number, spaces: number): boolean;
  /** Makes the move if it is legal, and returns whether it did. */
  setResource(coin: number, spaces: number): boolean;
  /** The player whose turn it is. */
  getPlayer(): number;
  /** Gives the turn to a player. */
  setPlayer(player: number): void;
  /** Whether no move is left. */
  isGameOver(): boolean;
  /** Prints the board. */
  displayBoard(): void;
}
