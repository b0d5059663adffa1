// Prints primes, squareness and digit count for one number.

// Keeps prompting until it gets a whole number of at least 2.
function getInput(): number {
  let entered: number;
  do {
    const line = prompt("Please type a whole number (minimum 2):");
    if (line === null) {
      Deno.exit(0);
    }
    entered = Number(line);
  } while (!Number.isInteger(entered) || entered < 2);
  return entered;
}

// Checks n for divisors up to its square root.
function isPrime(n: number): boolean {
  let factor = 2;
  while (factor * factor <= n) {
    if (n % factor === 0) {
      return false;
    }
    factor++;
  }
  return n > 1;
}

// Collects the primes up to n and prints them.
function findPrimes(n: number): void {
  const primes: number[] = [];
  for (let value = 2; value <= n; value++) {
    if (isPrime(value)) {
      primes.push(value);
    }
  }
  console.log("Primes found: " + primes.join(", "));
}

// Counts upward until the square reaches n.
function isSquare(n: number): boolean {
  let side = 1;
  while (side * side < n) {
    side++;
  }
  return side * side === n;
}

// Divides by ten until one digit remains.
function numDigits(n: number): number {
  return n < 10 ? 1 : 1 + numDigits(Math.floor(n / 10));
}

// Puts the pieces together.
function main(): void {
  const n = getInput();
  findPrimes(n);
  if (isSquare(n)) {
    console.log(`${n} is a square number.`);
  } else {
    console.log(`${n} is not a square number.`);
  }
  console.log(`It is ${numDigits(n)} digit(s) long.`);
}

main();
