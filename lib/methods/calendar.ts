/** The Gregorian calendar, for every year from 0. */

import { defaultTerminal } from "../terminal/standard.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { requireInteger } from "../require.ts";

function isLeapYear(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

/**
 * How many days a month has. January is month 1.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([numberOfDays(1900, 2), numberOfDays(2000, 2)], [28, 29]);
 * ```
 */
export function numberOfDays(year: number, month: number): number {
  requireInteger("year", year, 0);
  requireInteger("month", month, 1, 12);
  if (month === 2) return isLeapYear(year) ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

function isBetween(n: number, least: number, most: number): boolean {
  return Number.isInteger(n) && n >= least && n <= most;
}

/** What is wrong with a date, or null when it exists. */
function dateFault(year: number, month: number, day: number): string | null {
  if (!isBetween(year, 0, Number.MAX_SAFE_INTEGER)) return `${year} is not a valid year`;
  if (!isBetween(month, 1, 12)) return `${month} is not a valid month`;
  if (isBetween(day, 1, numberOfDays(year, month))) return null;
  return `${day} is not a valid day in month ${month} of ${year}`;
}

/**
 * The number of days in the year up to and including this one. For a date that does not exist it
 * prints a warning and returns 0.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * assertEquals([dayNumber(2004, 3, 1), dayNumber(2011, 3, 1)], [61, 60]);
 * ```
 */
export function dayNumber(
  year: number,
  month: number,
  day: number,
  terminal: Terminal = defaultTerminal(),
): number {
  const fault = dateFault(year, month, day);
  if (fault !== null) {
    terminal.write(`Warning: ${fault}.\n`);
    return 0;
  }
  let days = day;
  for (let earlier = 1; earlier < month; earlier++) {
    days += numberOfDays(year, earlier);
  }
  return days;
}
