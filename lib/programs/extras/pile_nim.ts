/** Four-pile Nim with what its handout does not ask for: hints, and the computer as player 2. */

import { bestPileMove, randomPileMove } from "../../games/computer.ts";
import {
  afterPileMove,
  isEmpty,
  type PileMove,
  type Piles,
  randomPiles,
} from "../../games/piles.ts";
import { askYesOrNo } from "../../terminal/ask.ts";
import { defaultTerminal } from "../../terminal/standard.ts";
import { counted } from "../../terminal/words.ts";
import type { GameOptions } from "../options.ts";
import { askMove, printPiles, printTally, RULES, runPileNim as runPlain } from "../pile_nim.ts";
import { HINT_OFFER, pileHint, withHint } from "./hints.ts";

const COMPUTER = "The computer";

function nextMove(name: string, piles: Piles, options: GameOptions): PileMove {
  const { terminal = defaultTerminal(), random = Math.random, computer, hints } = options;
  if (name !== COMPUTER) {
    return askMove(name, piles, hints ? withHint(terminal, pileHint(piles)) : terminal);
  }
  const best = computer === "perfect" ? bestPileMove(piles) : null;
  const move = best ?? randomPileMove(piles, random);
  terminal.write(`${name} takes ${counted(move.sticks, "stick")} from pile ${move.pile + 1}.\n`);
  return move;
}

/** The four-pile Nim program. With neither `computer` nor `hints`, it is the handout's. */
export function runPileNim(options: GameOptions = {}): void {
  const { terminal = defaultTerminal(), random = Math.random, computer, hints } = options;
  if (!computer && !hints) return runPlain(options);
  const names = ["Player 1", computer ? COMPUTER : "Player 2"];
  const wins = [0, 0];
  terminal.write(`Nim\n${RULES}\n${hints ? HINT_OFFER : ""}`);
  do {
    let piles = randomPiles(random);
    let player = 0;
    for (printPiles(piles, terminal); !isEmpty(piles); player = 1 - player) {
      piles = afterPileMove(piles, nextMove(names[player], piles, options));
      printPiles(piles, terminal);
    }
    wins[player]++;
    terminal.write(`${names[player]} wins. Congratulations!\n`);
  } while (askYesOrNo(terminal, "Play again? (y/n) "));
  printTally(names, wins, terminal);
}
