// A sample submission, written for CS1 Labs.
// Copies one file to another. Run it with: deno run -RW CopyFile.ts

const source = prompt("File to copy:");
const target = prompt("Name of the copy:");
if (source && target) {
  Deno.copyFileSync(source, target);
  console.log(`Copied ${source} to ${target}.`);
}
