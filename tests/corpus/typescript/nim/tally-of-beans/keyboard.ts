// Sample submission, written for CS1 Labs.
// A little stand-in for Scanner.

/** Shows a question and reads one line, a byte at a time. */
export function readLine(question: string): string {
    Deno.stdout.writeSync(new TextEncoder().encode(question));
    const bytes: number[] = [];
    const one = new Uint8Array(1);
    while (true) {
        if (Deno.stdin.readSync(one) === null) {
            if (bytes.length === 0) Deno.exit(0);
            break;
        }
        if (one[0] === 10) break;
        bytes.push(one[0]);
    }
    return new TextDecoder().decode(new Uint8Array(bytes)).trim();
}

/** Like readLine, but insists on an integer. */
export function readInt(question: string): number {
    let text = readLine(question);
    while (!/^-?\d+$/.test(text)) {
        text = readLine("Digits only please: ");
    }
    return parseInt(text, 10);
}
