/** Exercise 5.9, question 12: classifies each set of three sides typed. */

import { classifyTriangle } from "../methods/triangles.ts";
import { askUntilValid, readIntegers, refuse } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Command } from "./command.ts";
import type { ProgramOptions } from "./options.ts";

/** What to ask when none, one or two of the sides have been typed. */
const QUESTIONS = [
  "Enter three sides (0 0 0 to stop): ",
  "Enter the other two sides: ",
  "Enter the last side: ",
];

/** Asks for three integers, which may come on one line or on several. */
function askSides(terminal: Terminal): number[] {
  let sides: number[] = [];
  while (sides.length < 3) {
    sides = askUntilValid(terminal, QUESTIONS[sides.length], (answer) => {
      const all = [...sides, ...readIntegers(answer)];
      return all.length <= 3
        ? all
        : refuse("That is too many numbers: a triangle has three sides.");
    });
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

export const trianglesCommand: Command = {
  name: "triangles",
  summary: "Classifies triangles by their sides and their angles",
  details: "Type three whole numbers, on one line or on several. 0 0 0 ends the program.",
  run: runTriangles,
};
