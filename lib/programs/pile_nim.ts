/** Exercise 5.9, question 13: Nim with four piles, in which taking the last stick loses. */

import {
  afterPileMove,
  bestPileMove,
  isEmpty,
  type PileMove,
  pileMoveFault,
  type Piles,
  randomPileMove,
  randomPiles,
} from "../games/piles.ts";
import { askInteger, askYesOrNo } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { counted } from "../terminal/words.ts";
import type { Command } from "./command.ts";
import { HINT_OFFER, pileHint, withHint } from "./hints.ts";
import type { GameOptions } from "./options.ts";

const RULES = "Take turns to remove one or more sticks from a single pile.\n" +
  "Whoever takes the last stick loses.";

function printPiles(piles: Piles, terminal: Terminal): void {
  terminal.write("\n");
  for (const [pile, sticks] of piles.entries()) {
    terminal.write(`Pile ${pile + 1}: ${"| ".repeat(sticks).padEnd(16)}(${sticks})\n`);
  }
}

function askMove(name: string, piles: Piles, terminal: Terminal): PileMove {
  // A pile may be chosen if one stick could be taken from it.
  const pile = askInteger(
    terminal,
    `${name}, which pile? `,
    (number) => pileMoveFault(piles, { pile: number - 1, sticks: 1 }),
  ) - 1;
  const sticks = askInteger(
    terminal,
    `${name}, how many sticks? `,
    (sticks) => pileMoveFault(piles, { pile, sticks }),
  );
  return { pile, sticks };
}

/** Plays one game, and returns the winner: 0 for the first of `names`, 1 for the second. */
function playGame(names: string[], terminal: Terminal, options: GameOptions): number {
  const { random = Math.random, computer, hints } = options;
  let piles = randomPiles(random);
  let player = 0;
  printPiles(piles, terminal);
  while (!isEmpty(piles)) {
    let move: PileMove;
    if (computer !== undefined && player === 1) {
      const best = computer === "perfect" ? bestPileMove(piles) : null;
      move = best ?? randomPileMove(piles, random);
      const sticks = counted(move.sticks, "stick");
      terminal.write(`The computer takes ${sticks} from pile ${move.pile + 1}.\n`);
    } else {
      move = askMove(names[player], piles, hints ? withHint(terminal, pileHint(piles)) : terminal);
    }
    piles = afterPileMove(piles, move);
    printPiles(piles, terminal);
    player = 1 - player;
  }
  return player; // The other player has just taken the last stick.
}

/**
 * The four-pile Nim program: games until the players have had enough, and then the tally.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal([1, 4, 2, 4, 3, 4, 4, 4, "no"]);
 * runPileNim({ terminal, random: () => 0 }); // Every pile starts with four sticks.
 * assertStringIncludes(terminal.transcript, "Player 1 won 1 game.\nPlayer 2 won 0 games.\n");
 * ```
 */
export function runPileNim(options: GameOptions = {}): void {
  const { terminal = defaultTerminal(), computer, hints } = options;
  const names = ["Player 1", computer === undefined ? "Player 2" : "The computer"];
  const wins = [0, 0];
  terminal.write(`Nim\n${RULES}\n${hints ? HINT_OFFER : ""}`);
  do {
    const winner = playGame(names, terminal, options);
    wins[winner]++;
    terminal.write(`${names[winner]} wins. Congratulations!\n`);
  } while (askYesOrNo(terminal, "Play again? (y/n) "));
  terminal.write("\n");
  for (const [player, name] of names.entries()) {
    terminal.write(`${name} won ${counted(wins[player], "game")}.\n`);
  }
}

export const pileNimCommand: Command = {
  name: "pile_nim",
  summary: "Nim with four piles of sticks",
  details: RULES,
  flags: ["seed", "computer", "hints"],
  run: runPileNim,
};
