/** Lab 7, Nim2: Nim against another person or against the computer. */

import { requireInteger } from "../require.ts";
import { askInteger, askName } from "../terminal/ask.ts";
import { type Random, randomInteger } from "../terminal/random.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { counted } from "../terminal/words.ts";
import { askBeans, turn } from "./nim.ts";
import type { ProgramOptions } from "./options.ts";

/**
 * The computer's turn: 1, 2 or 3 beans at random, but never more than are left.
 *
 * @example
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * assert([1, 2].includes(computerTurn(2)));
 * assertEquals(computerTurn(1), 1);
 * ```
 */
export function computerTurn(left: number, random: Random = Math.random): number {
  requireInteger("left", left, 1);
  return randomInteger(1, Math.min(3, left), random);
}

/** Asks whether 1 or 2 people are playing, and then for their names. */
export function askPeople(terminal: Terminal): string[] {
  let people = askInteger(terminal, "How many players, 1 or 2?  ");
  while (people !== 1 && people !== 2) {
    terminal.write("enter 1 to play the computer, or 2 to play each other\n");
    people = askInteger(terminal, "How many players, 1 or 2?  ");
  }
  const names = [askName(terminal, "Player 1, enter your name: ")];
  if (people === 2) names.push(askName(terminal, "Player 2, enter your name: "));
  return names;
}

/**
 * The Nim2 program.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal(["1", "Arthur", "4", "1"]);
 * runNim2({ terminal, random: () => 0.9 });
 * assertStringIncludes(terminal.transcript, "The computer wins!");
 * ```
 */
export function runNim2({ terminal = defaultTerminal(), random }: ProgramOptions = {}): void {
  const names = askPeople(terminal);
  let left = askBeans(terminal);
  for (let player = 0; left > 0; player = 1 - player) {
    if (player < names.length) {
      left -= turn(names[player], left, terminal);
      if (left === 0) terminal.write(`${names[player]}, you win!\n`);
    } else {
      const beans = computerTurn(left, random);
      terminal.write(`The computer picks up ${counted(beans, "bean")}.\n`);
      left -= beans;
      if (left === 0) terminal.write("The computer wins!\n");
    }
  }
}
