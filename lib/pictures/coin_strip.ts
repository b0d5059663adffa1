/** The `CoinStrip` that `mod.ts` exports: the solution's, which a notebook can also draw. */

import { stripPicture } from "../drawing/strip.ts";
import { CoinStrip as Game } from "../games/coin_strip.ts";

/** A Silver Dollar Game in progress. Coins and squares count from 0, and the players are 1 and 2. */
export class CoinStrip extends Game {
  /** Jupyter calls this to draw a cell's value. */
  [Symbol.for("Jupyter.display")](): Record<string, string> {
    return {
      "text/plain": this.toString(),
      "image/svg+xml": stripPicture(this.squares, this.length).svg,
    };
  }
}
