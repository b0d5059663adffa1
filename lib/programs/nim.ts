/** Lab 7, Nim: two people, one pile of beans. */

import { beanMoveFault } from "../games/beans.ts";
import { requireInteger } from "../require.ts";
import { askInteger, askName } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Command } from "./command.ts";
import type { ProgramOptions } from "./options.ts";

/**
 * One player's turn: asks until the pick is legal, and returns it.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * assertEquals(turn("Arthur", 2, scriptedTerminal(["0", "3", "2"])), 2);
 * ```
 */
export function turn(name: string, left: number, terminal: Terminal = defaultTerminal()): number {
  requireInteger("left", left, 1);
  const question = `${name}, how many beans to pick up?`;
  const fault = (beans: number): string | null => beanMoveFault(left, beans);
  return askInteger(terminal, `${question} (${left} left)  `, fault, `${question}  `);
}

/** Asks how many beans the game starts with. */
export function askBeans(terminal: Terminal): number {
  return askInteger(
    terminal,
    "How many beans to start?  ",
    (beans) => beans < 1 ? "there must be at least 1 bean" : null,
  );
}

/**
 * The Nim program.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal(["Arthur", "Ford", "4", "1", "3"]);
 * runNim({ terminal });
 * assertStringIncludes(terminal.transcript, "Ford, you win!");
 * ```
 */
export function runNim({ terminal = defaultTerminal() }: ProgramOptions = {}): void {
  let player = askName(terminal, "Player 1, enter your name: ");
  let waiting = askName(terminal, "Player 2, enter your name: ");
  let left = askBeans(terminal);
  while (true) {
    left -= turn(player, left, terminal);
    if (left === 0) break;
    [player, waiting] = [waiting, player];
  }
  terminal.write(`${player}, you win!\n`);
}

export const nimCommand: Command = {
  name: "nim",
  summary: "Nim with one pile of beans, for two people",
  details: "Take turns to pick up 1, 2 or 3 beans. Whoever picks up the last bean wins.",
  run: runNim,
};
