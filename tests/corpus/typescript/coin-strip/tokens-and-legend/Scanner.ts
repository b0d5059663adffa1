// Sample submission, written for CS1 Labs.
// Reads a word at a time, like the Scanner from lecture.
import { readSync } from "node:fs";

export class Scanner {
   private words: string[] = [];

   // waits until there is a word and looks at it without using it up
   private peek(): string {
      while (this.words.length == 0) {
         let line = "";
         const letter = new Uint8Array(1);
         while (!line.endsWith("\n") && readSync(0, letter, 0, 1, null) == 1) {
            line += String.fromCharCode(letter[0]);
         }
         if (line == "") {
            Deno.exit(0); // no more input
         }
         this.words = line.split(/\s+/).filter((word) => word != "");
      }
      return this.words[0];
   }

   public hasNextInt(): boolean {
      return /^-?[0-9]+$/.test(this.peek());
   }

   public nextInt(): number {
      const value = Number(this.peek());
      this.words.shift();
      return value;
   }

   // is there anything else on the line that was typed?
   public hasMoreOnLine(): boolean {
      return this.words.length > 0;
   }

   // throws away the rest of the line
   public flush(): void {
      this.words = [];
   }
}
