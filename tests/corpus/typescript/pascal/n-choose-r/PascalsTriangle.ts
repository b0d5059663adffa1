// Sample submission, written for CS1 Labs.
// Exercise 14, with the factorial formula. The factorials get very large,
// so they are bigints.

const MAX_ROWS = 20;

/** n! */
const factorial = (n: number): bigint => (n === 0 ? 1n : BigInt(n) * factorial(n - 1));

/** The number of ways to choose r things from n. */
const choose = (n: number, r: number): bigint => factorial(n) / (factorial(r) * factorial(n - r));

/** One line of a triangle that has the given height. */
const formatRow = (row: number, height: number): string =>
    Array.from({ length: row + 1 }, (_, r) => `${choose(row, r)}`)
        .map((entry, r) => entry.padStart(r === 0 ? 3 * (height - 1 - row) + 1 : 6))
        .join("");

for (;;) {
    const reply = prompt(`Height of the triangle [1-${MAX_ROWS}, 0 = exit]:`) ?? "0";
    const height = /^\s*\d+\s*$/.test(reply) ? Number(reply) : -1;
    if (height === 0) break;

    if (height < 0 || height > MAX_ROWS) {
        console.warn(`I'm afraid I can't draw "${reply}" rows.`);
    } else {
        console.log(Array.from({ length: height }, (_, row) => formatRow(row, height)).join("\n"));
    }
}
