// Sample submission, written for CS1 Labs.
// Lab 7, problem 1. I tried to use recursion wherever it fit.
import { createInterface } from "node:readline/promises";
import { stdin, stdout } from "node:process";

const terminal = createInterface({ input: stdin, output: stdout });

/** Asks until the answer is an integer that is at least 2. */
export const getInput = async (): Promise<number> => {
  const n = Number(await terminal.question("Enter a number >= 2: "));
  return Number.isInteger(n) && n >= 2 ? n : getInput();
};

/** True if something from d up to the root of n divides n. Tries ten at a time. */
const hasDivisor = (n: number, d: number): boolean =>
  d * d <= n &&
  ([...Array(10).keys()].some((i) => d + i < n && n % (d + i) === 0) || hasDivisor(n, d + 10));

/** True if n is prime. */
export const isPrime = (n: number): boolean => n >= 2 && !hasDivisor(n, 2);

/** Prints the primes up to and including n. */
export const findPrimes = (n: number): void => {
  const primes = [...Array(n + 1).keys()].filter(isPrime);
  console.log("Primes between 2 and n:", primes.join(" "));
};

/** True if n is x * x for some integer x. */
export const isSquare = (n: number): boolean => Number.isInteger(Math.sqrt(n));

/** Counts digits by chopping off one at a time. */
export const numDigits = (n: number): number =>
  n < 10 ? 1 : 1 + numDigits(Math.trunc(n / 10));

const main = async () => {
  const n = await getInput();
  terminal.close();
  findPrimes(n);
  console.log("%d is %s square.", n, isSquare(n) ? "a" : "not a");
  console.log("%d has %d digits.", n, numDigits(n));
};

if (import.meta.main) await main();
