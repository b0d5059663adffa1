// Sample submission, written for CS1 Labs.
// Small helpers for talking to the terminal.

export function say(text: string): void {
	console.log(text);
}

// Prints the question, then reads bytes up to the end of the line.
export function ask(question: string): string {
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
