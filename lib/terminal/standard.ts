/** The terminal of the standard streams. It reads lines itself, as `prompt` ignores a pipe. */

import { isNotebook, notebookTerminal } from "./notebook.ts";
import type { Terminal } from "./terminal.ts";

const NEWLINE = 10;

/** Of a longer line, in bytes, only the start is kept, and "…" makes it no valid answer. */
const LONGEST_LINE = 4096;

/** Input that has been read from the system, but not yet asked for. */
let unread = new Uint8Array(0);

function readByte(): number | null {
  if (unread.length === 0) {
    const buffer = new Uint8Array(LONGEST_LINE);
    unread = buffer.subarray(0, Deno.stdin.readSync(buffer) ?? 0);
    if (unread.length === 0) return null;
  }
  const byte = unread[0];
  unread = unread.subarray(1);
  return byte;
}

function readLine(): string | null {
  const bytes: number[] = [];
  let byte = readByte();
  if (byte === null) return null;
  let cut = "";
  for (; byte !== null && byte !== NEWLINE; byte = readByte()) {
    if (bytes.length < LONGEST_LINE) bytes.push(byte);
    else cut = "…";
  }
  return new TextDecoder().decode(new Uint8Array(bytes)).replace(/\r$/, "") + cut;
}

const standardTerminal: Terminal = {
  write(text: string): void {
    let bytes = new TextEncoder().encode(text);
    while (bytes.length > 0) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
  },
  ask(question: string): string | null {
    standardTerminal.write(question);
    return readLine();
  },
};

/** The terminal to use when none is given: the notebook's in Jupyter, else the standard streams. */
export function defaultTerminal(): Terminal {
  return isNotebook() ? notebookTerminal : standardTerminal;
}
