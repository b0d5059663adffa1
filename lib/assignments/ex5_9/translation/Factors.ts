// Prints the prime factors of each number that the user types.

import { askInteger } from "./Keyboard.ts";

/** The smallest prime factor of n, or 0 if n is less than 2. */
export function leastFactor(n: number): number {
  if (n < 2) return 0;
  for (let factor = 2; factor * factor <= n; factor++) {
    if (n % factor === 0) return factor;
  }
  return n;
}

/** The prime factors of n, found by dividing out the smallest again and again. */
function primeFactors(n: number): number[] {
  const factors: number[] = [];
  let rest = n;
  while (rest > 1) {
    const factor = leastFactor(rest);
    factors.push(factor);
    rest /= factor;
  }
  return factors;
}

/** Goes on until it is given a number less than 1. */
export function main(): void {
  let n = askInteger("Enter a number to factor (0 to stop):");
  while (n >= 1) {
    if (n === 1) console.log("1 has no prime factors.");
    else console.log(`The prime factors of ${n} are ${primeFactors(n).join(", ")}.`);
    n = askInteger("Enter a number to factor (0 to stop):");
  }
}

if (import.meta.main) main();
