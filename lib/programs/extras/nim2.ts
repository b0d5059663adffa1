/** Nim2 with what its handout does not ask for: hints, and a computer that plays perfectly. */

import { bestBeanMove } from "../../games/computer.ts";
import { defaultTerminal } from "../../terminal/standard.ts";
import { counted } from "../../terminal/words.ts";
import { askBeans, turn } from "../nim.ts";
import { askPeople, computerTurn, runNim2 as runPlain } from "../nim2.ts";
import type { GameOptions } from "../options.ts";
import { beanHint, HINT_OFFER, withHint } from "./hints.ts";

/** The Nim2 program. With neither `computer` nor `hints`, it is the handout's. */
export function runNim2(options: GameOptions = {}): void {
  const { terminal = defaultTerminal(), random, computer, hints } = options;
  if (!computer && !hints) return runPlain(options);
  const names = askPeople(terminal);
  let left = askBeans(terminal);
  if (hints) terminal.write(HINT_OFFER);
  for (let player = 0;; player = 1 - player) {
    const name = names.at(player);
    const best = computer === "perfect" ? bestBeanMove(left) : null;
    const beans = name
      ? turn(name, left, hints ? withHint(terminal, beanHint(left)) : terminal)
      : best ?? computerTurn(left, random);
    if (!name) terminal.write(`The computer picks up ${counted(beans, "bean")}.\n`);
    left -= beans;
    if (left === 0) return terminal.write(name ? `${name}, you win!\n` : "The computer wins!\n");
  }
}
