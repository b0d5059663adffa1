// Sample submission, written for CS1 Labs.
// Nim, with the beans drawn in groups of five.
import { readInt, readLine } from "./keyboard.ts";

/** Makes a picture like "ooooo ooooo oo". */
function picture(beans: number): string {
    return "o".repeat(beans).replace(/o{5}/g, "$& ").trim();
}

/** One turn. Gives back the number of beans picked up. */
export function turn(name: string, beansLeft: number): number {
    const most = Math.min(3, beansLeft);
    console.log(`Table: ${picture(beansLeft)}  [${beansLeft}]`);
    for (;;) {
        const handful = readInt(`${name} picks up> `);
        if (handful >= 1 && handful <= most) {
            return handful;
        }
        console.log(`The rules say at least 1 and (right now) at most ${most}.`);
    }
}

export function main(): void {
    let current = readLine("First player's name> ");
    let waiting = readLine("Second player's name> ");
    let beans = readInt("Beans on the table> ");
    while (beans < 1) {
        beans = readInt("We need some beans to play. How many> ");
    }

    // the two names trade places after every turn except the last
    while ((beans -= turn(current, beans)) > 0) {
        [current, waiting] = [waiting, current];
    }
    console.log(`The last bean goes to ${current}. Congratulations!`);
}

if (import.meta.main) {
    main();
}
