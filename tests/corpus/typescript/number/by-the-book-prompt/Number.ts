// Sample submission, written for CS1 Labs.
// Lab 7, problem 1: prints some properties of a number.

// Asks until the user gives an integer that is at least 2.
function getInput(): number {
    let n = Number(prompt("Enter a number >= 2:"));
    while (!Number.isInteger(n) || n < 2) {
        console.log("That number is too small, try again.");
        n = Number(prompt("Enter a number >= 2:"));
    }
    return n;
}

// True if n has no divisors other than 1 and itself.
function isPrime(n: number): boolean {
    if (n < 2) {
        return false;
    }
    for (let divisor = 2; divisor * divisor <= n; divisor++) {
        if (n % divisor == 0) {
            return false;
        }
    }
    return true;
}

// Prints all of the primes from 2 to n on one line.
function findPrimes(n: number): void {
    let line = "Primes between 2 and n: ";
    for (let i = 2; i <= n; i++) {
        if (isPrime(i)) {
            line = line + i + " ";
        }
    }
    console.log(line);
}

// True if x * x is n for some x.
function isSquare(n: number): boolean {
    let x = 0;
    while (x * x < n) {
        x++;
    }
    return x * x == n;
}

// Counts digits by dividing by 10 over and over.
function numDigits(n: number): number {
    let count = 1;
    while (n >= 10) {
        n = Math.floor(n / 10);
        count++;
    }
    return count;
}

function main(): void {
    const n = getInput();
    findPrimes(n);
    if (isSquare(n)) {
        console.log(n + " is a square.");
    } else {
        console.log(n + " is not a square.");
    }
    console.log(n + " has " + numDigits(n) + " digits.");
}

main();
