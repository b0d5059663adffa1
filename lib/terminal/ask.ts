/** Asking for a number, a name or a yes: what a `Scanner` does for a Java program. */

import type { Terminal } from "./terminal.ts";
import { printable, quoted } from "./words.ts";

const LONGEST_NAME = 100;

/** Input ended while a program still had a question. */
export class InputEndedError extends Error {
  constructor(question: string) {
    super(`Input ended with no answer to "${question.trim()}"`);
    this.name = "InputEndedError";
  }
}

/** The line that is typed, without the spaces around it. */
export function askLine(terminal: Terminal, question: string): string {
  const answer = terminal.ask(question);
  if (answer === null) throw new InputEndedError(question);
  return answer.trim();
}

/** What a blank line is told, where a number was wanted. */
export const NOTHING_TYPED = "Nothing was typed. Please enter a whole number.";

/** Why a word is not an exact integer, or null when it is one. */
function integerFault(word: string): string | null {
  if (word === "") return NOTHING_TYPED;
  if (!/^[+-]?\d+$/.test(word)) return `${quoted(word)} is not a whole number.`;
  if (!Number.isSafeInteger(Number(word))) return `${quoted(word)} is too large a number.`;
  return null;
}

/** Adding 0 turns JavaScript's −0 into 0. */
const toInteger = (word: string): number => Number(word) + 0;

/** Asks until an integer is typed. `again` words the repeated question. */
export function askInteger(terminal: Terminal, question: string, again = question): number {
  let answer = askLine(terminal, question);
  while (integerFault(answer) !== null) {
    terminal.write(`${integerFault(answer)}\n`);
    answer = askLine(terminal, again);
  }
  return toInteger(answer);
}

/** Asks until a line holds nothing but integers, with spaces between them. It may hold none. */
export function askIntegers(terminal: Terminal, question: string): number[] {
  while (true) {
    const words: string[] = askLine(terminal, question).match(/\S+/g) ?? [];
    const fault = words.map(integerFault).find((fault) => fault !== null);
    if (fault === undefined) return words.map(toInteger);
    terminal.write(`${fault}\n`);
  }
}

/** Asks for a name, which may not be blank. */
export function askName(terminal: Terminal, question: string): string {
  let name = askLine(terminal, question);
  while (name === "" || name.length > LONGEST_NAME) {
    if (name === "") terminal.write("A name cannot be blank.\n");
    else terminal.write(`A name can have at most ${LONGEST_NAME} characters.\n`);
    name = askLine(terminal, question);
  }
  return printable(name);
}

/** Asks for y, yes, n or no, in either case, and returns whether it was yes. */
export function askYesOrNo(terminal: Terminal, question: string): boolean {
  let answer = askLine(terminal, question).toLowerCase();
  while (!["y", "yes", "n", "no"].includes(answer)) {
    terminal.write("Please answer y or n.\n");
    answer = askLine(terminal, question).toLowerCase();
  }
  return answer.startsWith("y");
}
