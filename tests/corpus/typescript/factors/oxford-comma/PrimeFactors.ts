// Sample submission, written for CS1 Labs.
// Exercise 10: reports the prime factors in a proper English sentence.

const english = new Intl.ListFormat("en", { type: "conjunction" });

/** The smallest prime factor of n, or zero when n is not above 1. */
export function leastFactor(n: number): number {
  if (n <= 1) return 0;
  if (n % 2 === 0) return 2;
  for (let odd = 3; odd * odd <= n; odd += 2) {
    if (n % odd === 0) return odd;
  }
  return n;
}

/** Yields the prime factors from smallest to largest. */
function* primeFactors(n: number): Generator<number> {
  for (let factor; (factor = leastFactor(n)) !== 0; n /= factor) yield factor;
}

/** Builds the sentence for one number. */
function describe(n: number): string {
  const factors = Array.from(primeFactors(n), String);
  switch (factors.length) {
    case 0:
      return "One has no prime factors.";
    case 1:
      return `The only prime factor is ${factors[0]}.`;
    default:
      return `The prime factors are ${english.format(factors)}.`;
  }
}

if (import.meta.main) {
  while (true) {
    const value = Number(prompt("What shall I factor? (less than one quits)"));
    if (value < 1) break;
    console.log(Number.isSafeInteger(value) ? describe(value) : "Whole numbers only.");
  }
  console.log("Farewell.");
}
