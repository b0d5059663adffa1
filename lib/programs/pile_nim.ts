/** Exercise 5.9, question 13: Nim with four piles, in which taking the last stick loses. */

import {
  afterPileMove,
  isEmpty,
  type PileMove,
  pileMoveFault,
  type Piles,
  randomPiles,
} from "../games/piles.ts";
import { askInteger, askYesOrNo } from "../terminal/ask.ts";
import type { Random } from "../terminal/random.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { counted } from "../terminal/words.ts";
import type { ProgramOptions } from "./options.ts";

export const RULES = "Take turns to remove one or more sticks from a single pile.\n" +
  "Whoever takes the last stick loses.";

/** Shows each pile, as sticks and as a number. */
export function printPiles(piles: Piles, terminal: Terminal): void {
  terminal.write("\n");
  for (const [pile, sticks] of piles.entries()) {
    terminal.write(`Pile ${pile + 1}: ${"| ".repeat(sticks).padEnd(16)}(${sticks})\n`);
  }
}

/** Asks for a pile until it is one with sticks in it, and then for a number that it has. */
export function askMove(name: string, piles: Piles, terminal: Terminal): PileMove {
  let pile = askInteger(terminal, `${name}, which pile? `) - 1;
  while (pile < 0 || pile >= piles.length || piles[pile] === 0) {
    terminal.write(`${pileMoveFault(piles, { pile, sticks: 1 })}\n`);
    pile = askInteger(terminal, `${name}, which pile? `) - 1;
  }
  let sticks = askInteger(terminal, `${name}, how many sticks? `);
  while (sticks < 1 || sticks > piles[pile]) {
    terminal.write(`${pileMoveFault(piles, { pile, sticks })}\n`);
    sticks = askInteger(terminal, `${name}, how many sticks? `);
  }
  return { pile, sticks };
}

/** Plays one game, and returns the winner: 0 for the first of `names`, 1 for the second. */
function playGame(names: string[], terminal: Terminal, random: Random): number {
  let piles = randomPiles(random);
  let player = 0;
  printPiles(piles, terminal);
  while (!isEmpty(piles)) {
    piles = afterPileMove(piles, askMove(names[player], piles, terminal));
    printPiles(piles, terminal);
    player = 1 - player;
  }
  return player; // The other player has just taken the last stick.
}

/** Says how many games each player has won. */
export function printTally(names: string[], wins: number[], terminal: Terminal): void {
  terminal.write("\n");
  for (const [player, name] of names.entries()) {
    terminal.write(`${name} won ${counted(wins[player], "game")}.\n`);
  }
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
export function runPileNim(options: ProgramOptions = {}): void {
  const { terminal = defaultTerminal(), random = Math.random } = options;
  const names = ["Player 1", "Player 2"];
  const wins = [0, 0];
  terminal.write(`Nim\n${RULES}\n`);
  do {
    const winner = playGame(names, terminal, random);
    wins[winner]++;
    terminal.write(`${names[winner]} wins. Congratulations!\n`);
  } while (askYesOrNo(terminal, "Play again? (y/n) "));
  printTally(names, wins, terminal);
}
