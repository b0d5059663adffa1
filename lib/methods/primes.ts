/** Primes and factors, by trial division. */

import { requireInteger } from "../require.ts";

/** The same as `n % factor === 0` for every safe integer, and much quicker for large ones. */
function isMultiple(n: number, factor: number): boolean {
  return Number.isInteger(n / factor);
}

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
  if (isMultiple(n, 2)) return 2;
  if (isMultiple(n, 3)) return 3;
  // Every other prime is next to a multiple of 6: 5 and 7, 11 and 13, 17 and 19, ...
  for (let factor = 5; factor * factor <= n; factor += 6) {
    if (isMultiple(n, factor)) return factor;
    if (isMultiple(n, factor + 2)) return factor + 2;
  }
  return n;
}

/**
 * Whether `n` is prime: at least 2, and with no smaller factor than itself.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([1, 2, 91, 97].map(isPrime), [false, true, false, true]);
 * ```
 */
export function isPrime(n: number): boolean {
  requireInteger("n", n);
  return n >= 2 && leastFactor(n) === n;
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
