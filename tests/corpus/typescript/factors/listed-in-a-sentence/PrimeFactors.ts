// Sample submission, written for CS1 Labs.
// Exercise 10: prime factors

// The smallest prime factor of n, or 0 if n is not more than 1.
function leastFactor(n: number): number {
    if (n <= 1) {
        return 0;
    }
    for (let factor = 2; factor * factor <= n; factor++) {
        if (n % factor === 0) {
            return factor;
        }
    }
    return n;
}

// Writes a list the way you would say it: 2, 2, and 3
function inWords(list: number[]): string {
    if (list.length <= 2) {
        return list.join(" and ");
    }
    return list.slice(0, -1).join(", ") + ", and " + list[list.length - 1];
}

const QUESTION = "Please enter a number (less than 1 to stop):";
let value = parseInt(prompt(QUESTION) ?? "0");
while (value >= 1) {
    const factors: number[] = [];
    for (let rest = value; rest > 1; rest /= leastFactor(rest)) {
        factors.push(leastFactor(rest));
    }
    if (factors.length === 0) {
        console.log("1 has no prime factors.");
    } else {
        console.log(`The prime factors of ${value} are ${inWords(factors)}.`);
    }
    value = parseInt(prompt(QUESTION) ?? "0");
}
console.log("Goodbye!");
