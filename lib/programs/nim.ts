/** Lab 7, Nim: two people, one pile of beans. */

import { requireInteger } from "../require.ts";
import { askInteger, askName } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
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
  let beans = askInteger(terminal, `${question} (${left} left)  `, `${question}  `);
  while (beans < 1 || beans > 3 || beans > left) {
    if (beans < 1 || beans > 3) terminal.write("number of beans must be 1, 2, or 3\n");
    else terminal.write("can't pick up more beans than are left\n");
    beans = askInteger(terminal, `${question}  `);
  }
  return beans;
}

/** Asks how many beans the game starts with. */
export function askBeans(terminal: Terminal): number {
  let beans = askInteger(terminal, "How many beans to start?  ");
  while (beans < 1) {
    terminal.write("there must be at least 1 bean\n");
    beans = askInteger(terminal, "How many beans to start?  ");
  }
  return beans;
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
  const names = [
    askName(terminal, "Player 1, enter your name: "),
    askName(terminal, "Player 2, enter your name: "),
  ];
  let left = askBeans(terminal);
  for (let player = 0; left > 0; player = 1 - player) {
    left -= turn(names[player], left, terminal);
    if (left === 0) terminal.write(`${names[player]}, you win!\n`);
  }
}
