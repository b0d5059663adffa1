// Sample submission, written for CS1 Labs.
// Drawing helpers.

export const gold = (text: string) => `\x1b[1;33m${text}\x1b[0m`;
export const red = (text: string) => `\x1b[31m${text}\x1b[0m`;

/** Wipes the terminal and puts the cursor at the top. */
export function wipe(): void {
    Deno.stdout.writeSync(new TextEncoder().encode("\x1b[2J\x1b[H"));
}

/** Puts a frame around a row of one-character cells. */
export function framed(cells: string[]): string {
    const edge = cells.map(() => "───");
    return [
        `┌${edge.join("┬")}┐`,
        `│ ${cells.join(" │ ")} │`,
        `└${edge.join("┴")}┘`,
    ].join("\n");
}
