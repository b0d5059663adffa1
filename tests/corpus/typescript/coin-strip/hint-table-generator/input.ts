// Sample submission, written for CS1 Labs.
/** Yields the lines of standard input one at a time. */
export async function* inputLines(): AsyncGenerator<string> {
    const decoder = new TextDecoder();
    let rest = "";
    for await (const chunk of Deno.stdin.readable) {
        const pieces = (rest + decoder.decode(chunk, { stream: true })).split("\n");
        rest = pieces.pop()!;
        yield* pieces;
    }
    if (rest) yield rest;
}
