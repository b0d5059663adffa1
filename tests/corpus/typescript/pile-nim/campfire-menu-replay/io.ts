// Sample submission, written for CS1 Labs.
// Reading from the keyboard.

// Shows a message and returns the next line typed.
export function readLine(message: string): string {
   Deno.stdout.writeSync(new TextEncoder().encode(message));
   const letter = new Uint8Array(1);
   let line = "";
   while (letter[0] !== 10) {
      if (Deno.stdin.readSync(letter) === null) Deno.exit(0);
      line += String.fromCharCode(letter[0]);
   }
   return line.trim();
}

// Anything that is not a whole number comes back as -1.
export function readInt(message: string): number {
   const line = readLine(message);
   return /^\d+$/.test(line) ? parseInt(line) : -1;
}
