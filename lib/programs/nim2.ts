/** Lab 7, Nim2: Nim against another person or against the computer. */

import { bestBeanMove, MOST_BEANS } from "../games/beans.ts";
import { requireInteger } from "../require.ts";
import { askInteger, askName } from "../terminal/ask.ts";
import { type Random, randomInteger } from "../terminal/random.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import { counted } from "../terminal/words.ts";
import type { Command } from "./command.ts";
import { beanHint, HINT_OFFER, withHint } from "./hints.ts";
import { askBeans, turn } from "./nim.ts";
import type { GameOptions } from "./options.ts";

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
  return randomInteger(1, Math.min(MOST_BEANS, left), random);
}

/**
 * The Nim2 program.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal(["1", "Arthur", "4", "1"]);
 * runNim2({ terminal, computer: "perfect" });
 * assertStringIncludes(terminal.transcript, "The computer wins!");
 * ```
 */
export function runNim2(options: GameOptions = {}): void {
  const { terminal = defaultTerminal(), random = Math.random, computer, hints } = options;
  const people = askInteger(
    terminal,
    "How many players, 1 or 2?  ",
    (n) => n === 1 || n === 2 ? null : "enter 1 to play the computer, or 2 to play each other",
  );
  const names = [askName(terminal, "Player 1, enter your name: ")];
  if (people === 2) names.push(askName(terminal, "Player 2, enter your name: "));
  let left = askBeans(terminal);
  if (hints) terminal.write(HINT_OFFER);

  for (let player = 0; left > 0; player = 1 - player) {
    if (player < people) {
      left -= turn(names[player], left, hints ? withHint(terminal, beanHint(left)) : terminal);
      if (left === 0) terminal.write(`${names[player]}, you win!\n`);
    } else {
      const best = computer === "perfect" ? bestBeanMove(left) : null;
      const beans = best ?? computerTurn(left, random);
      terminal.write(`The computer picks up ${counted(beans, "bean")}.\n`);
      left -= beans;
      if (left === 0) terminal.write("The computer wins!\n");
    }
  }
}

export const nim2Command: Command = {
  name: "nim2",
  summary: "Nim with one pile of beans, against a person or the computer",
  details: "Take turns to pick up 1, 2 or 3 beans. Whoever picks up the last bean wins.\n" +
    "With 1 player, the computer picks at random unless told otherwise.",
  flags: ["seed", "computer", "hints"],
  run: runNim2,
};
