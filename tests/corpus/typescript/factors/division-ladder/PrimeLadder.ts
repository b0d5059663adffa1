// Sample submission, written for CS1 Labs.
// Exercise 10: prime factors, with the working shown like we did at school.

// Smallest prime factor of n, or 0 if n is not above 1.
function leastFactor(n: number): number {
  if (n <= 1) return 0;
  for (let trial = 2; trial * trial <= n; trial++) {
    if (n % trial === 0) return trial;
  }
  return n;
}

// Prints each division and then the answer.
function printLadder(n: number): void {
  const factors: number[] = [];
  let rest = n;
  while (rest > 1) {
    const factor = leastFactor(rest);
    console.log(`  ${rest} / ${factor} = ${rest / factor}`);
    factors.push(factor);
    rest /= factor;
  }
  console.log("So the prime factors are", factors.length > 0 ? factors.join(", ") : "none at all");
}

let problem = 1;
while (true) {
  const value = parseInt(prompt(`Problem ${problem} - number to factor (below 1 quits):`) ?? "0");
  if (isNaN(value)) {
    console.log("Digits only, please.");
    continue;
  }
  if (value < 1) break;
  printLadder(value);
  problem++;
}
console.log(`You factored ${problem - 1} number(s).`);
