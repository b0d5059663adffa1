import "./piped_input.ts";

export function main(): void {
  // TODO: print Pascal's triangle at each size typed, until 0.
  console.log("Pascal is not written yet.");
}

if (import.meta.main) main();
