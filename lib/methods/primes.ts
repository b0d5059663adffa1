/** Primes and factors, by trial division. */

import { requireInteger } from "../require.ts";

/**
 * The smallest prime factor of `n`, or 0 when `n` is less than 2.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(leastFactor(91), 7);
 * assertEquals(leastFactor(1), 0);
 * ```
 */
export function leastFactor(n: number): number {
  requireInteger("n", n);
  if (n < 2) return 0;
  for (let factor = 2; factor * factor <= n; factor++) {
    if (n % factor === 0) return factor;
  }
  return n;
}

/**
 * Whether `n` is prime: at least 2, and with no divisor but 1 and itself.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([1, 2, 91, 97].map(isPrime), [false, true, false, true]);
 * ```
 */
export function isPrime(n: number): boolean {
  requireInteger("n", n);
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) return false;
  }
  return n >= 2;
}

/**
 * The prime factors of `n`, smallest first and with repeats. A number less than 2 has none.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(primeFactors(12), [2, 2, 3]);
 * ```
 */
export function primeFactors(n: number): number[] {
  requireInteger("n", n);
  const factors: number[] = [];
  let rest = n;
  while (rest > 1) {
    const factor = leastFactor(rest);
    factors.push(factor);
    rest /= factor;
  }
  return factors;
}
