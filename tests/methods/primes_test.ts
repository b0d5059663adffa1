import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { findPrimes, isPrime, leastFactor, primeFactors, scriptedTerminal } from "../../mod.ts";
import { forAll, range } from "./property.ts";

const LIMIT = 50_000;

/** The least prime factor of each number up to LIMIT, by a sieve. */
const least: number[] = Array(LIMIT + 1).fill(0);
for (let p = 2; p <= LIMIT; p++) {
  if (least[p] === 0) { for (let n = p; n <= LIMIT; n += p) least[n] ||= p; }
}
const primes = range(2, LIMIT).filter((n) => least[n] === n);

/** Miller-Rabin, whose first twelve prime bases decide every 64-bit number. */
function passesMillerRabin(number: number): boolean {
  if (number <= LIMIT) return least[number] === number;
  const n = BigInt(number);
  const power = (base: bigint, e: bigint): bigint =>
    e === 0n ? 1n : power(base * base % n, e / 2n) * (e % 2n ? base : 1n) % n;
  return primes.slice(0, 12).map(BigInt).every((base) => {
    let e = n - 1n;
    for (; e % 2n === 0n; e /= 2n) if (power(base, e / 2n) === n - 1n) return true;
    return n % 2n === 1n && power(base, e) === 1n;
  });
}

Deno.test("leastFactor and isPrime agree with a sieve", () => {
  assertEquals(range(0, LIMIT).map(leastFactor), least);
  assertEquals(range(-50, LIMIT).filter(isPrime), primes);
  assertEquals([leastFactor(-7), primeFactors(-7), primeFactors(1)], [0, [], []]);
});

Deno.test("isPrime agrees with Miller-Rabin at the top of the safe integers", () => {
  const top = range(Number.MAX_SAFE_INTEGER - 112, Number.MAX_SAFE_INTEGER);
  assertEquals(top.filter(isPrime), top.filter(passesMillerRabin));
  assert(passesMillerRabin(2 ** 53 - 111));
  assertEquals(leastFactor(94906249 ** 2), 94906249);
});

Deno.test("primeFactors gives ascending primes whose exact product is n", () => {
  forAll(fc.maxSafeNat().filter((n) => n > 0), (n) => {
    const factors = primeFactors(n);
    assertEquals(factors.reduce((product, factor) => product * BigInt(factor), 1n), BigInt(n));
    assertEquals(factors, factors.toSorted((a, b) => a - b));
    assert(factors.every(passesMillerRabin));
  }, 20);
});

Deno.test("findPrimes prints the primes of a sieve, n included", () => {
  forAll(fc.oneof(fc.integer({ min: 2, max: LIMIT }), fc.constantFrom(...primes)), (n) => {
    const terminal = scriptedTerminal([]);
    findPrimes(n, terminal);
    const expected = primes.filter((prime) => prime <= n).join(" ");
    assertEquals(terminal.transcript, `Primes between 2 and n: ${expected} \n`);
  }, 30);
});
