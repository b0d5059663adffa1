/** Seeded property tests. */

import * as fc from "fast-check";

/** Checks a claim on generated values: the same ones in every run. */
export function forAll<T>(values: fc.Arbitrary<T>, claim: (value: T) => void, numRuns = 500): void {
  fc.assert(fc.property(values, claim), { seed: 59, numRuns });
}

/** The integers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
