// The functions of questions 5 to 9 and 11.

/** The length of the vector (x, y, z). */
export function norm(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** Whether n is some whole number times itself. */
export function isSquare(n: number): boolean {
  const root = Math.round(Math.sqrt(Math.abs(n)));
  return root * root === n;
}

/** The digit that is `position` places from the right. */
export function digit(n: number, position: number): number {
  let rest = Math.abs(n);
  for (let place = 0; place < position && rest > 0; place++) {
    rest = Math.floor(rest / 10);
  }
  return rest % 10;
}

/** The letter for a mark, or X for a mark that cannot be. */
export function convertToGrade(mark: number): string {
  if (mark < 0 || mark > 100) return "X";
  if (mark >= 80) return "A";
  if (mark >= 70) return "B";
  if (mark >= 60) return "C";
  if (mark >= 50) return "D";
  return "F";
}

/** Prints a hollow triangle of n rows. */
export function printTriangle(c: string, n: number): void {
  for (let row = 1; row < n; row++) {
    console.log(row === 1 ? c : c + " ".repeat(row - 2) + c);
  }
  console.log(c.repeat(n));
}

/** The length of a month, by the Gregorian calendar. */
function numberOfDays(year: number, month: number): number {
  if (month === 2) {
    const isLeap = (year % 4 === 0 && year % 100 !== 0) || year % 400 === 0;
    return isLeap ? 29 : 28;
  }
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

/** Which day of the year a date is, or 0 if there is no such date. */
export function dayNumber(year: number, month: number, day: number): number {
  if (year < 0 || month < 1 || month > 12 || day < 1 || day > numberOfDays(year, month)) {
    console.log("Warning: that is not a valid date.");
    return 0;
  }
  let total = day;
  for (let earlier = 1; earlier < month; earlier++) {
    total += numberOfDays(year, earlier);
  }
  return total;
}
