/** Standard output, for the commands of `labs`. */

import { setColorEnabled } from "@std/fmt/colors";

/** Turns colour on only for a terminal, and never with `NO_COLOR`. */
export function chooseColour(): void {
  setColorEnabled(Deno.stdout.isTerminal() && !Deno.noColor);
}

/** The columns that text may fill, or `Infinity` when the output is not a terminal. */
export function outputWidth(): number {
  if (!Deno.stdout.isTerminal()) return Infinity;
  return Math.min(Math.max(Deno.consoleSize().columns || 80, 40), 100);
}

/** Writes all of the text. A reader that has gone, as `head` does, is not an error. */
export function print(text: string): void {
  const bytes = new TextEncoder().encode(text);
  try {
    for (let written = 0; written < bytes.length;) {
      written += Deno.stdout.writeSync(bytes.subarray(written));
    }
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}
