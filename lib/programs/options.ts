/** What every program can be given. */

import type { Random } from "../terminal/random.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** Where a program prints and asks, and where it draws lots. */
export interface ProgramOptions {
  /** By default the standard streams, or in Jupyter the notebook. */
  terminal?: Terminal;
  /** By default `Math.random`. */
  random?: Random;
}

/** What a game with a known strategy adds to its handout. */
export interface GameOptions extends ProgramOptions {
  /** How the computer plays. In four-pile Nim and CoinStrip this also makes it player 2. */
  computer?: "random" | "perfect";
  /** Whether a player may type `hint` in place of a move. */
  hints?: boolean;
}
