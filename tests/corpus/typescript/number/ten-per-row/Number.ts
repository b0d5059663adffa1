// Sample submission, written for CS1 Labs.
// Lab 7, problem 1: facts about a number.

const PER_ROW = 10;

// Asks until the user gives a whole number that is at least 2.
function getInput(): number {
  let n = Number(prompt("Enter a number >= 2:"));
  while (!Number.isInteger(n) || n < 2) {
    n = Number(prompt("That one won't do. Enter a number >= 2:"));
  }
  return n;
}

// True if n has no divisors except 1 and itself.
function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) {
      return false;
    }
  }
  return n > 1;
}

// Prints the primes in rows so that they don't run off my screen.
function findPrimes(n: number): void {
  console.log(`Primes between 2 and ${n}:`);
  let row = "";
  let count = 0;
  for (let candidate = 2; candidate <= n; candidate++) {
    if (isPrime(candidate)) {
      row += String(candidate).padStart(7);
      count++;
      if (count % PER_ROW === 0) {
        console.log(row);
        row = "";
      }
    }
  }
  if (row !== "") {
    console.log(row);
  }
  console.log(`(${count} found)`);
}

// True if some whole number times itself is n.
function isSquare(n: number): boolean {
  const root = Math.round(Math.sqrt(n));
  return root * root === n;
}

// Counts digits by chopping them off one at a time.
function numDigits(n: number): number {
  let digits = 0;
  while (n > 0) {
    n = Math.floor(n / 10);
    digits++;
  }
  return digits;
}

function main(): void {
  const n = getInput();
  findPrimes(n);
  console.log("Perfect square? ....", isSquare(n) ? "Yes" : "No");
  console.log("Digits .............", numDigits(n));
}

main();
