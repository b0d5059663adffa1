/** Asking until the answer is valid. */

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

class BadAnswer extends Error {}

/** Turns down the answer being read: the user is told why, and asked again. */
export function refuse(reason: string): never {
  throw new BadAnswer(reason);
}

/** Asks until `read` takes an answer without refusing it. `again` words the repeated question. */
export function askUntilValid<T>(
  terminal: Terminal,
  question: string,
  read: (answer: string) => T,
  again = question,
): T {
  for (let asking = question;; asking = again) {
    const answer = terminal.ask(asking);
    if (answer === null) throw new InputEndedError(asking);
    try {
      return read(answer.trim());
    } catch (error) {
      if (!(error instanceof BadAnswer)) throw error;
      terminal.write(`${error.message}\n`);
    }
  }
}

/** The integer that a word spells. Anything else is refused. */
function readInteger(word: string): number {
  if (word === "") refuse("Nothing was typed. Please enter a whole number.");
  if (!/^[+-]?\d+$/.test(word)) refuse(`${quoted(word)} is not a whole number.`);
  const n = Number(word);
  if (!Number.isSafeInteger(n)) refuse(`${quoted(word)} is too large a number.`);
  return n === 0 ? 0 : n; // Never JavaScript's −0.
}

/** The one or more integers on a line, with spaces between them. */
export function readIntegers(line: string): number[] {
  return line.split(/\s+/).map(readInteger);
}

/** Asks for an integer, until `fault` finds nothing wrong with it and so returns null. */
export function askInteger(
  terminal: Terminal,
  question: string,
  fault: (n: number) => string | null = () => null,
  again = question,
): number {
  return askUntilValid(terminal, question, (answer) => {
    const n = readInteger(answer);
    const reason = fault(n);
    return reason === null ? n : refuse(reason);
  }, again);
}

/** Asks for a name, which may not be blank. */
export function askName(terminal: Terminal, question: string): string {
  return askUntilValid(terminal, question, (name) => {
    if (name === "") refuse("A name cannot be blank.");
    if (name.length > LONGEST_NAME) refuse(`A name can have at most ${LONGEST_NAME} characters.`);
    return printable(name);
  });
}

/** Asks for y, yes, n or no, in either case, and returns whether it was yes. */
export function askYesOrNo(terminal: Terminal, question: string): boolean {
  return askUntilValid(terminal, question, (answer) => {
    if (/^y(es)?$/i.test(answer)) return true;
    if (/^no?$/i.test(answer)) return false;
    refuse("Please answer y or n.");
  });
}
