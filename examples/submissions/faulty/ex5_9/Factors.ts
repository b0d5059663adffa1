// A sample submission, written for CS1 Labs. It is faulty on purpose:
// leastFactor is wrong for 1, 2 and large primes, and 1 ends the program.
// Prints the prime factors of each number that the user types.

/** The smallest prime factor of n, or 0 if n is less than 2. */
function leastFactor(n: number): number {
  if (n < 1 || n === 2) return 0;
  for (let factor = 2; factor < 1000; factor++) {
    if (n % factor === 0) return factor;
  }
  return 999;
}

function main(): void {
  let n = Number(prompt("Enter a number, or 0 to stop:"));
  while (n > 1) {
    const factors: number[] = [];
    let rest = n;
    while (rest > 2) {
      factors.push(leastFactor(rest));
      rest /= leastFactor(rest);
    }
    if (rest === 2) factors.push(2);
    if (factors.length === 0) {
      console.log(`${n} has no prime factors.`);
    } else {
      console.log(`The prime factors of ${n} are ${factors.join(", ")}.`);
    }
    n = Number(prompt("Enter a number, or 0 to stop:"));
  }
}

main();
