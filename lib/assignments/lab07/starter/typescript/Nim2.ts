import "./piped_input.ts";

export function turn(name: string, left: number): number {
  // TODO: ask this player for a pick until it is legal, and return it.
  throw new Error(`turn(${name}, ${left}) is not written yet`);
}

export function computerTurn(left: number): number {
  // TODO: return a random legal pick.
  throw new Error(`computerTurn(${left}) is not written yet`);
}

export function main(): void {
  // TODO: ask whether 1 or 2 people are playing, then play one game.
  console.log("Nim2 is not written yet.");
}

if (import.meta.main) main();
