// Prints a little report about a number

function getInput(): number {
  let n = parseInt(prompt("Pick a whole number (2 or bigger):") ?? "");
  while (isNaN(n) || n < 2) {
    n = parseInt(prompt("That won't work, pick again:") ?? "");
  }
  return n;
}

function isPrime(n: number): boolean {
  for (let d = 2; d * d <= n; d++) {
    if (n % d === 0) return false;
  }
  return n > 1;
}

function findPrimes(n: number): void {
  const found: number[] = [];
  for (let k = 2; k <= n; k++) if (isPrime(k)) found.push(k);
  console.log("Primes:         " + found.join(", "));
}

function isSquare(n: number): boolean {
  return Math.round(Math.sqrt(n)) ** 2 === n;
}

function numDigits(n: number): number {
  let count = 1;
  while (n >= 10) {
    n = Math.floor(n / 10);
    count++;
  }
  return count;
}

function main() {
  const n = getInput();
  console.log(`--- Report on ${n} ---`);
  findPrimes(n);
  console.log("Perfect square: " + (isSquare(n) ? "yes" : "no"));
  console.log("Digit count:    " + numDigits(n));
}

main();
