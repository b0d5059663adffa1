/** The terminal of a Jupyter notebook, where the standard streams lead nowhere. */

import type { Terminal } from "./terminal.ts";

// A worker's types lack this global, and a worker may import the solutions too.
declare function prompt(label: string): string | null;

/** Whether this is Deno's Jupyter kernel. */
export function isNotebook(): boolean {
  try {
    return Deno.jupyter !== undefined;
  } catch {
    return false; // Anywhere else, even looking at `Deno.jupyter` throws.
  }
}

/** The start of a line, which waits for its end because a cell is printed to in whole lines. */
let unfinished = "";

/** Prints under the cell, and asks through the kernel's input box. */
export const notebookTerminal: Terminal = {
  write(text: string): void {
    const end = text.lastIndexOf("\n");
    if (end >= 0) {
      console.log("%s", unfinished + text.slice(0, end));
      unfinished = "";
    }
    unfinished += text.slice(end + 1);
  },
  ask(question: string): string | null {
    const label = unfinished + question;
    unfinished = "";
    return prompt(label);
  },
};
