import "./piped_input.ts";

export function leastFactor(n: number): number {
  // TODO: return the smallest prime that divides n, or 0 if n is below 2.
  throw new Error(`leastFactor(${n}) is not written yet`);
}

export function main(): void {
  // TODO: print the prime factors of each number typed, until one is below 1.
  console.log("Factors is not written yet.");
}

if (import.meta.main) main();
