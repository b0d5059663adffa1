/** The entries of Pascal's triangle, by sums and by formula. */

import { requireInteger } from "../require.ts";

const LARGEST_FACTORIAL = 10_000;

/** The next row would hold numbers too large to be exact. */
const MOST_EXACT_ROWS = 57;

/**
 * n! = 1 × 2 × ... × n, for `n` up to 10,000. It is a bigint, since 19! is past the safe integers.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([0, 5, 20].map(factorial), [1n, 120n, 2432902008176640000n]);
 * ```
 */
export function factorial(n: number): bigint {
  requireInteger("n", n, 0, LARGEST_FACTORIAL);
  let product = 1n;
  for (let factor = 2; factor <= n; factor++) {
    product *= BigInt(factor);
  }
  return product;
}

/**
 * The number of ways to choose `r` items from `n`: n! / (r! (n − r)!), or 0 when `r` is more than
 * `n`. The larger factorial below the line is cancelled first, so `n` may be huge.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(choose(6, 2), 15);
 * assertEquals(choose(1_000_000, 2), 499_999_500_000);
 * ```
 */
export function choose(n: number, r: number): number {
  requireInteger("n", n, 0);
  requireInteger("r", r, 0);
  if (r > n) return 0;
  let ways = 1n;
  for (let k = 1; k <= Math.min(r, n - r); k++) {
    ways = ways * BigInt(n - k + 1) / BigInt(k);
    if (ways > Number.MAX_SAFE_INTEGER) {
      throw new RangeError(`choose(n, r) is too large to be exact when n is ${n} and r is ${r}`);
    }
  }
  return Number(ways);
}

/**
 * The first `count` rows of Pascal's triangle, up to 57. A row begins and ends with 1, and each
 * other entry is the sum of the two above it.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals(pascalRows(4), [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1]]);
 * ```
 */
export function pascalRows(count: number): number[][] {
  requireInteger("count", count, 0, MOST_EXACT_ROWS);
  const rows: number[][] = [];
  for (let n = 0; n < count; n++) {
    const row: number[] = [];
    for (let r = 0; r <= n; r++) {
      row.push(r === 0 || r === n ? 1 : rows[n - 1][r - 1] + rows[n - 1][r]);
    }
    rows.push(row);
  }
  return rows;
}
