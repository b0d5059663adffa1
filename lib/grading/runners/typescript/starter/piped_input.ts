// Part of the starter: leave it as it is. The grader does not read it.
// Deno's own prompt() works only at a terminal. This one also works when the input is piped in.

if (!Deno.stdin.isTerminal()) {
  globalThis.prompt = (question = "Prompt", usual = ""): string | null => {
    Deno.stdout.writeSync(new TextEncoder().encode(question && `${question} `));
    const bytes: number[] = [];
    const byte = new Uint8Array(1);
    while (Deno.stdin.readSync(byte) !== null) {
      bytes.push(byte[0]);
      if (byte[0] === "\n".charCodeAt(0)) break;
    }
    if (bytes.length === 0) return null;
    return new TextDecoder().decode(new Uint8Array(bytes)).replace(/\r?\n$/, "") || usual;
  };
}
