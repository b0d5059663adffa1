import "./piped_input.ts";

export function getInput(): number {
  // TODO: ask until the user gives 2 or more, and return that.
  throw new Error(`getInput() is not written yet`);
}

export function isPrime(n: number): boolean {
  // TODO: return whether n is prime.
  throw new Error(`isPrime(${n}) is not written yet`);
}

export function findPrimes(n: number): void {
  // TODO: print the primes up to n, using isPrime.
  throw new Error(`findPrimes(${n}) is not written yet`);
}

export function isSquare(n: number): boolean {
  // TODO: return whether n is an integer squared.
  throw new Error(`isSquare(${n}) is not written yet`);
}

export function numDigits(n: number): number {
  // TODO: return how many digits n has.
  throw new Error(`numDigits(${n}) is not written yet`);
}

export function main(): void {
  // TODO: read a number, and report on it with the functions above.
  console.log("Number is not written yet.");
}

if (import.meta.main) main();
