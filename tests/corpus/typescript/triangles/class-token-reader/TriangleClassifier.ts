// Sample submission, written for CS1 Labs.
/* Reads sets of three numbers and reports what triangle they make. */

class Triangle {
    private shortest: number;
    private middle: number;
    private longest: number;

    constructor(a: number, b: number, c: number) {
        this.shortest = Math.min(a, b, c);
        this.longest = Math.max(a, b, c);
        this.middle = a + b + c - this.shortest - this.longest;
    }

    // The two short sides must reach further than the long one.
    exists(): boolean {
        return this.shortest > 0 && this.shortest + this.middle > this.longest;
    }

    bySides(): string {
        const different = new Set([this.shortest, this.middle, this.longest]).size;
        return ["Equilateral", "Isosceles", "Scalene"][different - 1];
    }

    byAngles(): string {
        const legs = this.shortest ** 2 + this.middle ** 2;
        if (legs > this.longest ** 2) return "Acute";
        if (legs < this.longest ** 2) return "Obtuse";
        return "Right";
    }
}

const words: string[] = [];
let unfinished = "";

// Gets the next integer, whether it is on the same line or a new one.
async function nextInt(): Promise<number> {
    while (words.length === 0) {
        const buffer = new Uint8Array(256);
        const count = await Deno.stdin.read(buffer);
        if (count === null && unfinished === "") Deno.exit(0);
        const text = count === null ? " " : new TextDecoder().decode(buffer.subarray(0, count));
        const pieces = (unfinished + text).split(/\s+/);
        unfinished = pieces.pop() ?? "";
        words.push(...pieces.filter((piece) => piece !== ""));
    }
    return parseInt(words.shift()!);
}

let finished = false;
while (!finished) {
    console.log("Type in the 3 sides (all zeros when you're done):");
    const a = await nextInt();
    const b = await nextInt();
    const c = await nextInt();
    console.log(`You entered a = ${a}, b = ${b}, c = ${c}`);

    const triangle = new Triangle(a, b, c);
    if (a === 0 && b === 0 && c === 0) {
        console.log("All done, bye.");
        finished = true;
    } else if (triangle.exists()) {
        console.log("    By sides:  " + triangle.bySides());
        console.log("    By angles: " + triangle.byAngles());
    } else {
        console.log("    Sorry, that isn't a triangle.");
    }
    console.log();
}
