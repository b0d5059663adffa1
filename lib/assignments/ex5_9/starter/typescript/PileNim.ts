import "./piped_input.ts";

export function main(): void {
  // TODO: play four-pile Nim, with replays and a tally.
  console.log("PileNim is not written yet.");
}

if (import.meta.main) main();
