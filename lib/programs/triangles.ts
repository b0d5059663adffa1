/** Exercise 5.9, question 12: classifies each set of three sides typed. */

import { classifyTriangle } from "../methods/triangles.ts";
import { askIntegers, NOTHING_TYPED } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { ProgramOptions } from "./options.ts";

/** What to ask when none, one or two of the sides have been typed. */
const QUESTIONS = [
  "Enter three sides (0 0 0 to stop): ",
  "Enter the other two sides: ",
  "Enter the last side: ",
];

/** Asks for three integers, which may come on one line or on several. */
function askSides(terminal: Terminal): number[] {
  const sides: number[] = [];
  while (sides.length < 3) {
    const typed = askIntegers(terminal, QUESTIONS[sides.length]);
    if (typed.length === 0) {
      terminal.write(`${NOTHING_TYPED}\n`);
    } else if (sides.length + typed.length > 3) {
      terminal.write("That is too many numbers: a triangle has three sides.\n");
    } else {
      sides.push(...typed);
    }
  }
  return sides;
}

/**
 * The Triangles program. It goes on until it is given 0 0 0.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal(["3 5 4", "0 0 0"]);
 * runTriangles({ terminal });
 * assertStringIncludes(terminal.transcript, "3 5 4 Triangle possible: scalene and right.");
 * ```
 */
export function runTriangles({ terminal = defaultTerminal() }: ProgramOptions = {}): void {
  while (true) {
    const [a, b, c] = askSides(terminal);
    if (a === 0 && b === 0 && c === 0) break;
    const kind = classifyTriangle(a, b, c);
    const verdict = kind ? `possible: ${kind.sides} and ${kind.angles}` : "cannot be formed";
    terminal.write(`${a} ${b} ${c} Triangle ${verdict}.\n`);
  }
  terminal.write("0 0 0 Program was terminated by user.\n");
}
