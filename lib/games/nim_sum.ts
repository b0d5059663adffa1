/** The theory of Nim, which also solves the Silver Dollar Game. */

/** Exclusive or, through bigints because `^` keeps only 32 bits of a number. */
function xor(a: number, b: number): number {
  return Number(BigInt(a) ^ BigInt(b));
}

/** The sum of the heaps in binary, without carrying. */
export function nimSum(heaps: readonly number[]): number {
  return heaps.reduce(xor, 0);
}

/** How much to take from which heap to make the nim-sum 0, or null when it is 0 already. */
export function balancingMove(heaps: readonly number[]): { heap: number; take: number } | null {
  const sum = nimSum(heaps);
  if (sum === 0) return null;
  const heap = heaps.findIndex((size) => xor(size, sum) < size);
  return { heap, take: heaps[heap] - xor(heaps[heap], sum) };
}
