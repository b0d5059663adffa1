// Sample submission, written for CS1 Labs.
/* Number.ts
 * Tells you about a number, in proper English sentences.
 */
import { createInterface } from "node:readline";
import process from "node:process";

const keyboard = createInterface({ input: process.stdin });
const lines = keyboard[Symbol.asyncIterator]();

/** Reads an integer that is 2 or more. */
async function getInput(): Promise<number> {
    while (true) {
        process.stdout.write("Think of a whole number (2 or more) and type it here -> ");
        const line = await lines.next();
        if (line.done) process.exit(0);
        const value = parseInt(line.value);
        if (value >= 2) return value;
        console.log("I need something bigger than 1.");
    }
}

/** Is n prime? */
function isPrime(n: number): boolean {
    if (n < 2) return false;
    for (let i = 2; i <= Math.sqrt(n); i++) {
        if (n % i == 0) return false;
    }
    return true;
}

/** Prints the primes with commas and an "and" before the last. */
function findPrimes(n: number): void {
    const primes: number[] = [];
    for (let i = 2; i <= n; i++) {
        if (isPrime(i)) primes.push(i);
    }
    const last = primes.pop();
    if (primes.length == 0) {
        console.log(`The only prime that small is ${last}.`);
    } else {
        console.log(`The primes up to ${n} are ${primes.join(", ")} and ${last}.`);
    }
}

/** Is n a square? */
function isSquare(n: number): boolean {
    return Number.isInteger(Math.sqrt(n));
}

/** How many digits does n have? */
function numDigits(n: number): number {
    let count = 1;
    for (let rest = n; rest >= 10; rest = Math.trunc(rest / 10)) count++;
    return count;
}

async function main() {
    const n = await getInput();
    findPrimes(n);
    const root = Math.floor(Math.sqrt(n));
    if (isSquare(n)) {
        console.log(`It is a square, because ${root} x ${root} = ${n}.`);
    } else {
        console.log(`It isn't a square: it falls between ${root ** 2} and ${(root + 1) ** 2}.`);
    }
    console.log(`Finally, ${n} is a ${numDigits(n)}-digit number.`);
    keyboard.close();
}

await main();
