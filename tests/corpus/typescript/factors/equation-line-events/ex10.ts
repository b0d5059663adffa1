// Sample submission, written for CS1 Labs.
import readline from "node:readline";
import process from "node:process";

// smallest prime factor (0 when n <= 1)
export function leastFactor(n: number): number {
  if (n < 2) return 0;
  let d = 2;
  while (d * d <= n && n % d) d++;
  return n % d ? n : d;
}

// prints e.g. 12 = 2 x 2 x 3
function printFactors(n: number) {
  process.stdout.write(`${n} = `);
  if (n === 1) process.stdout.write("(no prime factors)");
  while (n > 1) {
    const factor = leastFactor(n);
    n /= factor;
    process.stdout.write(n > 1 ? `${factor} x ` : `${factor}`);
  }
  process.stdout.write("\n");
}

if (import.meta.main) {
  const rl = readline.createInterface({ input: process.stdin, output: process.stdout, prompt: "n? " });
  rl.on("line", (line) => {
    const n = parseInt(line);
    if (n < 1) process.exit(0);
    if (Number.isSafeInteger(n)) printFactors(n);
    else console.log("integers only");
    rl.prompt();
  });
  rl.prompt();
}
