// Sample submission, written for CS1 Labs.
import { createInterface } from "node:readline";
import process from "node:process";

let lines: AsyncIterator<string>;

/** Keeps asking until it gets an integer >= 2. */
export const getInput = async (): Promise<number> => {
  while (true) {
    process.stdout.write("Enter a number >= 2: ");
    const line = await lines.next();
    if (line.done) process.exit(0);
    const n = parseInt(line.value, 10);
    if (n >= 2) return n;
  }
};

/** Trial division, up to the square root. */
export const isPrime = (n: number): boolean => {
  for (let d = 2; d <= Math.sqrt(n); d++) {
    if (n % d === 0) return false;
  }
  return n > 1;
};

/** Prints each prime as soon as it is found. */
export const findPrimes = (n: number): void => {
  process.stdout.write("Primes between 2 and n: ");
  for (let candidate = 2; candidate <= n; candidate++) {
    if (isPrime(candidate)) process.stdout.write(`${candidate} `);
  }
  process.stdout.write("\n");
};

/** A square has a whole square root. */
export const isSquare = (n: number): boolean => Number.isInteger(Math.sqrt(n));

/** One digit, plus the digits of whatever is in front of it. */
export const numDigits = (n: number): number =>
  n < 10 ? 1 : 1 + numDigits(Math.trunc(n / 10));

export const main = async (): Promise<void> => {
  const keyboard = createInterface({ input: process.stdin });
  lines = keyboard[Symbol.asyncIterator]();
  const n = await getInput();
  keyboard.close();

  findPrimes(n);
  console.log(`${n} is ${isSquare(n) ? "a" : "not a"} square.`);
  const digits = numDigits(n);
  console.log(`${n} has ${digits} digit${digits === 1 ? "" : "s"}.`);
};

if (import.meta.main) await main();
