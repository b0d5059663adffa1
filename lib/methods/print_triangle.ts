/** A hollow triangle of characters. */

import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { requireInteger } from "../require.ts";

/**
 * Prints a triangle of `n` rows, with `c` on its perimeter and blanks inside.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal([]);
 * printTriangle("#", 4, terminal);
 * assertEquals(terminal.transcript, "#\n##\n# #\n####\n");
 * ```
 */
export function printTriangle(c: string, n: number, terminal: Terminal = defaultTerminal()): void {
  if ([...c].length !== 1) throw new RangeError(`c must be one character, but is "${c}"`);
  requireInteger("n", n, 1);
  for (let row = 1; row <= n; row++) {
    const isSolid = row === 1 || row === n;
    const line = isSolid ? c.repeat(row) : c + " ".repeat(row - 2) + c;
    terminal.write(line + "\n");
  }
}
