import "./piped_input.ts";

export function turn(name: string, left: number): number {
  // TODO: ask this player for a pick until it is legal, and return it.
  throw new Error(`turn(${name}, ${left}) is not written yet`);
}

export function main(): void {
  // TODO: play one game between two people, using turn.
  console.log("Nim is not written yet.");
}

if (import.meta.main) main();
