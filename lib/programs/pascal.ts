/** Exercise 5.9, question 14: prints Pascal's triangle. */

import { pascalRows } from "../methods/pascal.ts";
import { askInteger } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { ProgramOptions } from "./options.ts";

/** The next row has entries of six digits, which would run together. */
export const MOST_ROWS = 20;
const COLUMN_WIDTH = 6;

function printPascal(count: number, terminal: Terminal): void {
  for (const row of pascalRows(count)) {
    const indent = " ".repeat((count - row.length) * COLUMN_WIDTH / 2);
    const rest = row.slice(1).map((entry) => String(entry).padStart(COLUMN_WIDTH));
    terminal.write(`${indent}1${rest.join("")}\n`);
  }
}

/**
 * The Pascal program. It goes on until it is asked for 0 rows.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal(["3", "0"]);
 * runPascal({ terminal });
 * assertStringIncludes(terminal.transcript, "      1\n   1     1\n1     2     1\n");
 * ```
 */
export function runPascal({ terminal = defaultTerminal() }: ProgramOptions = {}): void {
  let count = askInteger(terminal, "How many rows? (0 to stop) ");
  while (count !== 0) {
    if (count < 0 || count > MOST_ROWS) {
      terminal.write(`The number of rows must be from 0 to ${MOST_ROWS}.\n`);
    } else {
      terminal.write("\n");
      printPascal(count, terminal);
      terminal.write("\n");
    }
    count = askInteger(terminal, "How many rows? (0 to stop) ");
  }
}
