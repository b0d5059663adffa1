/** The CoinStrip lab: the Silver Dollar Game. */

import { CoinStrip } from "../games/coin_strip.ts";
import { bestCoinMove, type CoinMove, coinMoveFault, randomCoinMove } from "../games/coins.ts";
import { askUntilValid, readIntegers, refuse } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { counted } from "../terminal/words.ts";
import type { Command } from "./command.ts";
import { coinHint, HINT_OFFER, withHint } from "./hints.ts";
import type { GameOptions } from "./options.ts";

const RULES = "Take turns to slide a coin to the left, never onto or past another coin.\n" +
  "Whoever moves last wins. Type the number on a coin, then the spaces to move it.";

function askMove(game: CoinStrip, terminal: Terminal): CoinMove {
  return askUntilValid(terminal, `Player ${game.getPlayer()}, enter move: `, (answer) => {
    const numbers = answer === "" ? [] : readIntegers(answer);
    if (numbers.length !== 2) {
      refuse("A move is two numbers: the coin, then the spaces to move it.");
    }
    const move = { coin: numbers[0], spaces: numbers[1] };
    const fault = coinMoveFault(game.squares, move);
    return fault === null ? move : refuse(fault);
  });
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
export function runCoinStrip(options: GameOptions = {}): void {
  const { terminal = defaultTerminal(), random = Math.random, computer, hints } = options;
  const game = CoinStrip.random(random);
  terminal.write(`The Silver Dollar Game\n${RULES}\n${hints ? HINT_OFFER : ""}\n`);
  game.displayBoard(terminal);

  while (!game.isGameOver()) {
    const player = game.getPlayer();
    const isComputer = computer !== undefined && player === 2;
    let move: CoinMove;
    if (isComputer) {
      const best = computer === "perfect" ? bestCoinMove(game.squares) : null;
      move = best ?? randomCoinMove(game.squares, random);
      terminal.write(
        `The computer moves coin ${move.coin} left ${counted(move.spaces, "space")}.\n`,
      );
    } else {
      move = askMove(game, hints ? withHint(terminal, coinHint(game.squares)) : terminal);
    }
    game.setResource(move.coin, move.spaces);
    terminal.write("\n");
    game.displayBoard(terminal);
    if (game.isGameOver()) {
      terminal.write(`${isComputer ? "The computer" : `Player ${player}`} wins!\n`);
    }
  }
}

export const coinStripCommand: Command = {
  name: "coin_strip",
  summary: "The Silver Dollar Game, on a random strip of coins",
  details: RULES,
  flags: ["seed", "computer", "hints"],
  run: runCoinStrip,
};
