/** A game that two players play in turn. Hand this file in unchanged. */
export interface TwoPlayerGame {
  /** Return this coin's square, counting from 0. */
  getResource(coin: number): number;

  /** Return whether the coin may move this far left. */
  isValidMove(coin: number, spaces: number): boolean;

  /** Make the move if it is legal; return whether it was. */
  setResource(coin: number, spaces: number): boolean;

  /** Return the player whose turn it is. */
  getPlayer(): number;

  /** Give the turn to this player. */
  setPlayer(player: number): void;

  /** Return whether no legal move is left. */
  isGameOver(): boolean;

  /** Print the strip, so that a player can choose a move. */
  displayBoard(): void;
}
