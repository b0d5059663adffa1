/** CoinStrip with what its handout does not ask for: hints, and the computer as player 2. */

import { CoinStrip } from "../../games/coin_strip.ts";
import type { CoinMove } from "../../games/coins.ts";
import { bestCoinMove, randomCoinMove } from "../../games/computer.ts";
import { defaultTerminal } from "../../terminal/standard.ts";
import { counted } from "../../terminal/words.ts";
import { askMove, RULES, runCoinStrip as runPlain } from "../coin_strip.ts";
import type { GameOptions } from "../options.ts";
import { coinHint, HINT_OFFER, withHint } from "./hints.ts";

function nextMove(game: CoinStrip, options: GameOptions): CoinMove {
  const { terminal = defaultTerminal(), random = Math.random, computer, hints } = options;
  if (!computer || game.getPlayer() === 1) {
    return askMove(game, hints ? withHint(terminal, coinHint(game.squares)) : terminal);
  }
  const best = computer === "perfect" ? bestCoinMove(game.squares) : null;
  const move = best ?? randomCoinMove(game.squares, random);
  terminal.write(`The computer moves coin ${move.coin} left ${counted(move.spaces, "space")}.\n`);
  return move;
}

/** The CoinStrip program. With neither `computer` nor `hints`, it is the handout's. */
export function runCoinStrip(options: GameOptions = {}): void {
  const { terminal = defaultTerminal(), random, computer, hints } = options;
  if (!computer && !hints) return runPlain(options);
  const game = CoinStrip.random(random);
  terminal.write(`The Silver Dollar Game\n${RULES}\n${hints ? HINT_OFFER : ""}\n${game}\n`);
  while (!game.isGameOver()) {
    const { coin, spaces } = nextMove(game, options);
    game.setResource(coin, spaces);
    terminal.write(`\n${game}\n`);
  }
  const second = computer ? "The computer" : "Player 2";
  terminal.write(`${game.getPlayer() === 2 ? "Player 1" : second} wins!\n`);
}
