/** Lab 7, Number: the primes up to n, whether n is a square, and how many digits it has. */

import { numDigits } from "../methods/digits.ts";
import { isPrime } from "../methods/primes.ts";
import { requireInteger } from "../require.ts";
import { isSquare } from "../methods/squares.ts";
import { askInteger } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { counted } from "../terminal/words.ts";
import type { ProgramOptions } from "./options.ts";

const LARGEST_INPUT = 100_000_000;

/**
 * Asks for an integer from 2 to 100,000,000 until it gets one.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * assertEquals(getInput(scriptedTerminal(["1", "ten", "10"])), 10);
 * ```
 */
export function getInput(terminal: Terminal = defaultTerminal()): number {
  let n = askInteger(terminal, "Enter a number >= 2: ");
  while (n < 2 || n > LARGEST_INPUT) {
    if (n < 2) terminal.write("The number must be at least 2.\n");
    else terminal.write("That is too large. The number must be at most 100,000,000.\n");
    n = askInteger(terminal, "Enter a number >= 2: ");
  }
  return n;
}

/**
 * Prints the primes from 2 to `n` on one line, as it finds them.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal([]);
 * findPrimes(10, terminal);
 * assertEquals(terminal.transcript, "Primes between 2 and n: 2 3 5 7 \n");
 * ```
 */
export function findPrimes(n: number, terminal: Terminal = defaultTerminal()): void {
  requireInteger("n", n);
  terminal.write("Primes between 2 and n: ");
  for (let candidate = 2; candidate <= n; candidate++) {
    if (isPrime(candidate)) terminal.write(`${candidate} `);
  }
  terminal.write("\n");
}

/**
 * The Number program.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal(["100"]);
 * runNumber({ terminal });
 * assertStringIncludes(terminal.transcript, "100 is a square.\n100 has 3 digits.\n");
 * ```
 */
export function runNumber({ terminal = defaultTerminal() }: ProgramOptions = {}): void {
  const n = getInput(terminal);
  findPrimes(n, terminal);
  terminal.write(isSquare(n) ? `${n} is a square.\n` : `${n} is not a square.\n`);
  terminal.write(`${n} has ${counted(numDigits(n), "digit")}.\n`);
}
