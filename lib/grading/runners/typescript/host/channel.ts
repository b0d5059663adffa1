/** The host's own standard streams. Reading blocks, as `prompt` must. */

const NEWLINE = 10;

// Bound now, so that code which replaces built-ins leaves the channel working.
const read = Deno.stdin.readSync.bind(Deno.stdin);
const write = Deno.stdout.writeSync.bind(Deno.stdout);
const exit = Deno.exit;
export const encode = TextEncoder.prototype.encode.bind(new TextEncoder());
export const decode = TextDecoder.prototype.decode.bind(new TextDecoder());

let buffer = new Uint8Array(2 ** 16);
let filled = 0;

/** The next message. When there will be none, the grader is gone, and the host ends. */
export function receive<T>(): T {
  let end = buffer.subarray(0, filled).indexOf(NEWLINE);
  while (end < 0) {
    if (filled === buffer.length) {
      const larger = new Uint8Array(2 * filled);
      larger.set(buffer);
      buffer = larger;
    }
    const searched = filled;
    filled += read(buffer.subarray(filled)) ?? exit(0);
    end = buffer.subarray(0, filled).indexOf(NEWLINE, searched);
  }
  const line = decode(buffer.subarray(0, end));
  buffer.copyWithin(0, end + 1, filled);
  filled -= end + 1;
  return JSON.parse(line);
}

export function send(line: string): void {
  try {
    for (let bytes = encode(`${line}\n`); bytes.length > 0;) bytes = bytes.subarray(write(bytes));
  } catch {
    exit(0);
  }
}
