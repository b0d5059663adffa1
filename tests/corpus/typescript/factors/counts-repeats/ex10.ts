// Sample submission, written for CS1 Labs.
// Chapter 5 #10. Lists each prime factor and how many times it goes in.
import readline from "node:readline";
import process from "node:process";

// returns the smallest prime factor, 0 when there isn't one
const leastFactor = (n: number): number => {
    if (n < 2) {
        return 0;
    }
    let divisor = 2;
    while (n % divisor != 0) {
        divisor++;
    }
    return divisor;
};

// prints the factors with powers, e.g. 2^2 * 3, then written out in full
const report = (n: number): void => {
    if (n == 1) {
        console.log("One is special, it has no prime factors.");
        return;
    }
    if (leastFactor(n) == n) {
        console.log("%d is prime, so it is its own only prime factor.", n);
        return;
    }
    const powers: string[] = [];
    const all: number[] = [];
    let remaining = n;
    while (remaining > 1) {
        const prime = leastFactor(remaining);
        let times = 0;
        while (remaining % prime == 0) {
            remaining = remaining / prime;
            all.push(prime);
            times++;
        }
        powers.push(times > 1 ? prime + "^" + times : "" + prime);
    }
    const repeats = all.length > powers.length ? " (that is " + all.join(" * ") + ")" : "";
    console.log("Prime factors: %s = %d%s", powers.join(" * "), n, repeats);
};

const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
rl.setPrompt("Next number (0 or less to stop)? ");
rl.prompt();
for await (const line of rl) {
    const value = parseInt(line);
    if (value < 1) {
        break;
    }
    if (!isNaN(value)) {
        report(value);
    }
    process.stdout.write(rl.getPrompt());
}
rl.close();
