import "./piped_input.ts";

export function main(): void {
  // TODO: classify each three sides typed, until 0 0 0.
  console.log("Triangles is not written yet.");
}

if (import.meta.main) main();
