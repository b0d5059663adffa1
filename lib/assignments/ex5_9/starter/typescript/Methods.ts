export function norm(x: number, y: number, z: number): number {
  // TODO: return the length of the vector (x, y, z).
  throw new Error(`norm(${x}, ${y}, ${z}) is not written yet`);
}

export function isSquare(n: number): boolean {
  // TODO: return whether n is an integer squared.
  throw new Error(`isSquare(${n}) is not written yet`);
}

export function digit(n: number, position: number): number {
  // TODO: return the digit of n that is this many places from the right.
  throw new Error(`digit(${n}, ${position}) is not written yet`);
}

export function convertToGrade(mark: number): string {
  // TODO: return the letter for this mark.
  throw new Error(`convertToGrade(${mark}) is not written yet`);
}

export function printTriangle(c: string, n: number): void {
  // TODO: print a hollow triangle of n rows, outlined with c.
  throw new Error(`printTriangle(${c}, ${n}) is not written yet`);
}

export function dayNumber(year: number, month: number, day: number): number {
  // TODO: return which day of its year this is; for no such date, warn and return 0.
  throw new Error(`dayNumber(${year}, ${month}, ${day}) is not written yet`);
}
