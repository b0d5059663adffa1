// Sample submission, written for CS1 Labs.
// Prints a small report for every set of numbers.
import { Triangle } from "./Triangle.ts";

/** Collects three integers, whether they come on one line or several. */
function readSet(): number[] {
    const values: number[] = [];
    while (values.length < 3) {
        const line = prompt(values.length === 0 ? "Next set (0 0 0 when done):" : "...and the rest:");
        if (line === null) return [0, 0, 0];
        values.push(...(line.match(/-?\d+/g) ?? []).map(Number));
    }
    return values;
}

function main(): void {
    for (let [x, y, z] = readSet(); x !== 0 || y !== 0 || z !== 0; [x, y, z] = readSet()) {
        const triangle = new Triangle(x, y, z);
        console.group(`Values read: ${x}\t${y}\t${z}`);
        if (triangle.exists()) {
            console.log("By sides .... " + triangle.sideClass());
            console.log("By angles ... " + triangle.angleClass());
        } else {
            console.log("No triangle has these measurements.");
        }
        console.groupEnd();
    }
    console.log("End of report.");
}

main();
