// Sample submission, written for CS1 Labs.
// Triangle classifier. Asks for the sides one by one, explains its answer,
// and gives some totals at the end.

const encoder = new TextEncoder();
let words: string[] = [];

// Works like Scanner.nextInt(), so several numbers on a line are fine too.
function nextInt(label: string): number {
    Deno.stdout.writeSync(encoder.encode(label));
    while (words.length === 0) {
        const buffer = new Uint8Array(65536);
        const size = Deno.stdin.readSync(buffer);
        if (size === null) return 0;
        words = new TextDecoder().decode(buffer.subarray(0, size)).match(/-?\d+/g) ?? [];
    }
    return parseInt(words.shift()!);
}

// Class by sides.
function sideClass(a: number, b: number, c: number): string {
    if (a === b && b === c) return "EQUILATERAL (3 equal sides)";
    if (a === b || b === c || a === c) return "ISOSCELES (2 equal sides)";
    return "SCALENE (0 equal sides)";
}

// Class by angles, using Pythagoras.
function angleClass(a: number, b: number, c: number): string {
    const longSquared = Math.max(a, b, c) ** 2;
    const others = a * a + b * b + c * c - longSquared;
    if (longSquared === others) return `RIGHT (${longSquared} = ${others})`;
    if (longSquared > others) return `OBTUSE (${longSquared} > ${others})`;
    return `ACUTE (${longSquared} < ${others})`;
}

let good = 0;
let bad = 0;
console.log("Give 0 for all three sides to finish.");
while (true) {
    const a = nextInt("Side a: ");
    const b = nextInt("Side b: ");
    const c = nextInt("Side c: ");
    if (a === 0 && b === 0 && c === 0) break;

    console.log(`\na=${a} b=${b} c=${c}`);
    if (a + b > c && a + c > b && b + c > a) {
        console.log("All right, that makes a triangle.");
        console.log(`It is ${angleClass(a, b, c)} and ${sideClass(a, b, c)}.\n`);
        good++;
    } else {
        console.log("Those sticks would never join up into a triangle.\n");
        bad++;
    }
}
console.log(`\nTriangles: ${good}, impossible sets: ${bad}`);
