// A sample submission, written for CS1 Labs.
// Reads a number, then shows the primes up to it, whether it is a square, and its digit count.

/** Asks until the user types a whole number that is at least 2. */
function getInput(): number {
  let n = Number(prompt("Enter a number >= 2:"));
  while (!Number.isInteger(n) || n < 2) {
    n = Number(prompt("That will not do. Enter a number >= 2:"));
  }
  return n;
}

/** Whether n has no divisor but 1 and itself. */
function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) {
      return false;
    }
  }
  return n >= 2;
}

/** Prints the primes from 2 to n on one line. */
function findPrimes(n: number): void {
  let line = "Primes between 2 and n:";
  for (let candidate = 2; candidate <= n; candidate++) {
    if (isPrime(candidate)) {
      line += " " + candidate;
    }
  }
  console.log(line);
}

/** Whether n is some whole number times itself. */
function isSquare(n: number): boolean {
  const root = Math.round(Math.sqrt(n));
  return root * root === n;
}

/** Counts digits by dropping the last one until a single digit is left. */
function numDigits(n: number): number {
  let digits = 1;
  while (n >= 10) {
    n = Math.floor(n / 10);
    digits++;
  }
  return digits;
}

function main(): void {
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

main();
