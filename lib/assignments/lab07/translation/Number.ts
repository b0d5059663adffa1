// Reads a number, then shows the primes up to it, whether it is a square, and its digit count.

import { askInteger } from "./Keyboard.ts";

/** Asks until the user types a number that is at least 2. */
export function getInput(): number {
  let n = askInteger("Enter a number >= 2:");
  while (n < 2) {
    console.log("The number must be at least 2.");
    n = askInteger("Enter a number >= 2:");
  }
  return n;
}

/** Whether n has no divisor but 1 and itself. */
export function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) {
      return false;
    }
  }
  return n >= 2;
}

/** Prints the primes from 2 to n on one line. */
export function findPrimes(n: number): void {
  let line = "Primes between 2 and n:";
  for (let candidate = 2; candidate <= n; candidate++) {
    if (isPrime(candidate)) {
      line += " " + candidate;
    }
  }
  console.log(line);
}

/** Whether n is some whole number times itself. */
export function isSquare(n: number): boolean {
  const root = Math.round(Math.sqrt(n));
  return root * root === n;
}

/** Counts digits by dividing by 10 until one is left. The sign is not a digit. */
export function numDigits(n: number): number {
  let digits = 1;
  for (let rest = Math.abs(n); rest >= 10; rest = Math.floor(rest / 10)) {
    digits++;
  }
  return digits;
}

/** Reads a number, and reports on it. */
export function main(): void {
  const n = getInput();
  findPrimes(n);
  if (isSquare(n)) {
    console.log(`${n} is a square.`);
  } else {
    console.log(`${n} is not a square.`);
  }
  const digits = numDigits(n);
  console.log(`${n} has ${digits} ${digits === 1 ? "digit" : "digits"}.`);
}

if (import.meta.main) main();
