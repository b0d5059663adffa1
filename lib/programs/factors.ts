/** Exercise 5.9, question 10: the prime factors of each number typed. */

import { primeFactors } from "../methods/primes.ts";
import { askInteger } from "../terminal/ask.ts";
import { defaultTerminal } from "../terminal/standard.ts";
import { listed } from "../terminal/words.ts";
import type { ProgramOptions } from "./options.ts";

function describeFactors(n: number): string {
  const factors = primeFactors(n);
  if (factors.length === 0) return `${n} has no prime factors.`;
  if (factors.length === 1) return `The only prime factor of ${n} is ${n}.`;
  return `The prime factors of ${n} are ${listed(factors)}.`;
}

/**
 * The Factors program. It goes on until it is given a number less than 1.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { scriptedTerminal } from "../../mod.ts";
 * const terminal = scriptedTerminal(["12", "0"]);
 * runFactors({ terminal });
 * assertStringIncludes(terminal.transcript, "The prime factors of 12 are 2, 2, and 3.");
 * ```
 */
export function runFactors({ terminal = defaultTerminal() }: ProgramOptions = {}): void {
  let n = askInteger(terminal, "Enter a number to factor (0 to stop): ");
  while (n >= 1) {
    terminal.write(`${describeFactors(n)}\n`);
    n = askInteger(terminal, "Enter a number to factor (0 to stop): ");
  }
}
