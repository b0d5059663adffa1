/** A Silver Dollar Game in progress. Its rules are in `coins.ts`. */

import { requireInteger } from "../require.ts";
import type { Random } from "../terminal/random.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import {
  afterCoinMove,
  coinMoveFault,
  isPacked,
  randomSquares,
  requireSquares,
  type Squares,
} from "./coins.ts";
import type { TwoPlayerGame } from "./two_player_game.ts";

/** A longer strip can be played, but not drawn. */
const LONGEST_DRAWING = 1000;

/**
 * The coins on a strip, and whose turn it is. Coins and squares count from 0, and the players are
 * 1 and 2.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * const game = new CoinStrip([2, 5, 9]);
 * assertEquals(game.setResource(1, 3), false); // Coin 0 is on that square.
 * assertEquals(game.setResource(1, 2), true);
 * assertEquals(game.squares, [2, 3, 9]);
 * assertEquals(game.getPlayer(), 2);
 * ```
 */
export class CoinStrip implements TwoPlayerGame {
  private coins: Squares;
  private player = 1;
  protected readonly length: number;

  /** A game with a coin on each of these squares, given from left to right. */
  constructor(squares: Squares) {
    requireSquares(squares);
    this.coins = [...squares];
    this.length = (squares.at(-1) ?? 0) + 1;
  }

  /** A game with three or more coins on random squares, and at least one legal move. */
  static random(random: Random = Math.random): CoinStrip {
    return new this(randomSquares(random));
  }

  /** The square of each coin, as a copy. */
  get squares(): number[] {
    return [...this.coins];
  }

  /** The square that a coin is on. */
  getResource(coin: number): number {
    requireInteger("coin", coin, 0, this.coins.length - 1);
    return this.coins[coin];
  }

  /** Whether the rules let a coin move this many spaces to the left. */
  isValidMove(coin: number, spaces: number): boolean {
    return coinMoveFault(this.coins, { coin, spaces }) === null;
  }

  /** Makes the move and passes the turn, if the move is legal. Returns whether it was. */
  setResource(coin: number, spaces: number): boolean {
    if (!this.isValidMove(coin, spaces)) return false;
    this.coins = afterCoinMove(this.coins, { coin, spaces });
    this.player = this.player === 1 ? 2 : 1;
    return true;
  }

  /** The player whose turn it is. When the game is over, that is the loser. */
  getPlayer(): number {
    return this.player;
  }

  /** Gives the turn to player 1 or player 2. */
  setPlayer(player: number): void {
    requireInteger("player", player, 1, 2);
    this.player = player;
  }

  /** Whether the coins fill the leftmost squares. */
  isGameOver(): boolean {
    return isPacked(this.coins);
  }

  /** Prints the strip. */
  displayBoard(terminal: Terminal = defaultTerminal()): void {
    terminal.write(`${this}\n`);
  }

  /** The strip as a row of boxes, in which each coin shows its number. */
  toString(): string {
    requireInteger("the length of a strip to draw", this.length, 1, LONGEST_DRAWING);
    const boxes: string[] = Array(this.length).fill("   ");
    for (const [coin, square] of this.coins.entries()) boxes[square] = `${coin} `.padStart(3);
    const edge = "+---".repeat(this.length) + "+";
    return `${edge}\n|${boxes.join("|")}|\n${edge}`;
  }
}
