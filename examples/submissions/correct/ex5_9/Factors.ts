// A sample submission, written for CS1 Labs.
// Prints the prime factors of each number that the user types.

/** The smallest prime factor of n, or 0 if n is less than 2. */
function leastFactor(n: number): number {
  if (n < 2) return 0;
  for (let factor = 2; factor * factor <= n; factor++) {
    if (n % factor === 0) return factor;
  }
  return n;
}

function main(): void {
  let n = Number(prompt("Enter a number, or 0 to stop:"));
  while (n >= 1) {
    const factors: number[] = [];
    for (let rest = n; rest > 1; rest /= leastFactor(rest)) {
      factors.push(leastFactor(rest));
    }
    if (factors.length === 0) {
      console.log(`${n} has no prime factors.`);
    } else {
      console.log(`The prime factors of ${n} are ${factors.join(", ")}.`);
    }
    n = Number(prompt("Enter a number, or 0 to stop:"));
  }
}

main();
