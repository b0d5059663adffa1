/** The CoinStrip lab: the Silver Dollar Game. */

import { CoinStrip } from "../games/coin_strip.ts";
import { type CoinMove, coinMoveFault } from "../games/coins.ts";
import { askIntegers } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { ProgramOptions } from "./options.ts";

export const RULES = "Take turns to slide a coin to the left, never onto or past another coin.\n" +
  "Whoever moves last wins. Type the number on a coin, then the spaces to move it.";

/** Asks the player whose turn it is until the move is legal. */
export function askMove(game: CoinStrip, terminal: Terminal): CoinMove {
  while (true) {
    const numbers = askIntegers(terminal, `Player ${game.getPlayer()}, enter move: `);
    const [coin, spaces] = numbers;
    if (numbers.length !== 2) {
      terminal.write("A move is two numbers: the coin, then the spaces to move it.\n");
    } else if (!game.isValidMove(coin, spaces)) {
      terminal.write(`${coinMoveFault(game.squares, { coin, spaces })}\n`);
    } else {
      return { coin, spaces };
    }
  }
}

/**
 * The CoinStrip program.
 *
 * @example
 * ```ts
 * import { assertMatch } from "@std/assert";
 * import { scriptedTerminal, seededRandom } from "../../mod.ts";
 * // Try each coin in turn, one space at a time. An illegal move is only asked for again.
 * const terminal = scriptedTerminal(Array.from({ length: 999 }, (_, i) => `${i % 18} 1`));
 * runCoinStrip({ terminal, random: seededRandom(1) });
 * assertMatch(terminal.transcript, /Player [12] wins!\n$/);
 * ```
 */
export function runCoinStrip({ terminal = defaultTerminal(), random }: ProgramOptions = {}): void {
  const game = CoinStrip.random(random);
  terminal.write(`The Silver Dollar Game\n${RULES}\n\n`);
  game.displayBoard(terminal);
  while (!game.isGameOver()) {
    const player = game.getPlayer();
    const { coin, spaces } = askMove(game, terminal);
    game.setResource(coin, spaces);
    terminal.write("\n");
    game.displayBoard(terminal);
    if (game.isGameOver()) terminal.write(`Player ${player} wins!\n`);
  }
}
