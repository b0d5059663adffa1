import "./piped_input.ts";

export function main(): void {
  // TODO: copy one file to another.
  console.log("CopyFile is not written yet.");
}

if (import.meta.main) main();
