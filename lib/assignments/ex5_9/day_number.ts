/** Question 11: the number of a day in its year. */

import { dayNumber, numberOfDays, scriptedTerminal } from "cs1-labs";
import {
  type Check,
  check,
  comparisonWith,
  type Context,
  describeCall,
  failCall,
  makeCalls,
  range,
  type Subject,
  valueOf,
} from "cs1-labs/unstable-authoring";

type Day = [year: number, month: number, day: number];

const subject: Subject<Day> = {
  name: "dayNumber",
  parameters: ["year", "month", "day"],
  reference: (...day) => dayNumber(...day, scriptedTerminal([])),
};

const [COMMON_YEAR, LEAP_YEAR] = [2001, 2004];
const MONTHS = range(1, 12);

const VALID_DAYS: Day[] = [[2001, 1, 15], [2002, 6, 20]];

const isLeap = (year: number): boolean => numberOfDays(year, 2) === 29;

const daysOf = (year: number): Day[] =>
  MONTHS.flatMap((month) => range(1, numberOfDays(year, month)).map((d): Day => [year, month, d]));

/** The days that show whether a year is taken for a leap year. */
const aroundLeapDay = (year: number): Day[] => [[year, 3, 1], [year, 2, 28]];

/** The same day in a year that has nothing special about it but its length. */
const inPlainYear = (
  year: number,
  month: number,
  day: number,
): Day => [isLeap(year) ? LEAP_YEAR : COMMON_YEAR, month, day];

function sumHint(year: number, month: number, day: number): string {
  const days = [...range(1, month - 1).map((before) => numberOfDays(year, before)), day];
  return month === 1
    ? "In January it is the day of the month."
    : `Add the days of the earlier months to the day of the month: ${days.join(" + ")}.`;
}

function leapHint(year: number, month: number, day: number): string {
  return isLeap(year)
    ? `${year} is a leap year: February has 29 days, which changes only the dates after ` +
      `February 28. ${sumHint(year, month, day)}`
    : sumHint(year, month, day);
}

function invalidHint(year: number, month: number, day: number): string {
  if (subject.reference(year, month, day) !== 0) {
    return `That date is valid. ${sumHint(year, month, day)}`;
  }
  const reason = year < 0
    ? "A year cannot be negative"
    : month < 1 || month > 12
    ? "Months run from 1 to 12"
    : `Month ${month} of ${year} has days 1 to ${numberOfDays(year, month)}`;
  return `${reason}. For an invalid date, print a warning and return 0.`;
}

/** A warning is whatever it prints for an invalid date and not for a valid one. */
async function warns(context: Context): Promise<void> {
  const [valid, ...invalid] = await makeCalls<Day>(context, subject, [
    [2001, 1, 15],
    [2001, 13, 1],
    [2001, 0, 1],
    [2001, 1, 0],
    [2001, 1, 32],
    [2001, 4, 31],
    [2001, 2, 29],
    [-1, 1, 1],
  ]);
  if (!valueOf(valid)) failCall(context, valid, `${describeCall(valid)}, expected 15.`);
  // An invalid date that it does not notice is another check's fault.
  const noticed = invalid.filter((call) => valueOf(call) === 0);
  const wording = (text: string): string => text.replace(/-?\d+|\s/g, "");
  for (const call of noticed.length > 0 ? noticed : invalid) {
    if (call.stop.kind !== "returned") {
      failCall(context, call, `${describeCall(call)}. ${invalidHint(...call.args)}`);
    }
    if (!call.output.trim()) {
      failCall(context, call, `${call.text} printed no warning. ${invalidHint(...call.args)}`);
    }
    if (wording(call.output) === wording(valid.output)) {
      const message = `${call.text} printed the same as ${valid.text}. Print a warning for an ` +
        "invalid date, and only then.";
      failCall(context, call, message);
    }
  }
}

const compare = comparisonWith(subject);

export const dayNumberChecks: Check[] = [
  compare("ordinary-dates", "Numbers every day of an ordinary year", 6, {
    calls: [
      ...daysOf(COMMON_YEAR),
      [2002, 1, 1],
      ...[2002, 2003, 2010, 2011, 1999, 1, 9999, 12345].flatMap(aroundLeapDay),
      [2007, 12, 31],
    ],
    hint: sumHint,
  }),
  compare("leap-years", "Numbers every day of a leap year", 4, {
    calls: [...daysOf(LEAP_YEAR), ...[2008, 2012, 2020, 1996, 4, 10004].flatMap(aroundLeapDay)],
    control: (_, month, day) => [COMMON_YEAR, month, month === 2 ? Math.min(day, 28) : day],
    hint: leapHint,
  }),
  compare("centuries", "Knows which centuries are leap years", 2, {
    calls: [
      ...[1900, 2000, 2100, 2200, 2400, 1600, 1000, 100, 400].flatMap(aroundLeapDay),
      [1900, 2, 29],
      [2000, 2, 29],
    ],
    control: inPlainYear,
    hint: "A year that divides by 100 is a leap year only if it also divides by 400: 2000 is " +
      "one, and 1900 is not.",
  }),
  compare("year-zero", "Accepts the year 0", 1, {
    calls: [[0, 1, 1], [0, 1, 31], [0, 2, 28], [0, 2, 29], [0, 3, 1], [0, 12, 31]],
    control: (_, month, day) => [2000, month, day],
    hint: "Every year from 0 up is valid, and 0 is a leap year, since it divides by 400.",
  }),
  compare("invalid-year-or-month", "Returns 0 for an invalid year or month", 2, {
    calls: [
      [2001, 13, 1],
      [2001, 0, 1],
      [2001, -1, 1],
      [2010, 15, 6],
      [2004, 100, 1],
      [-1, 1, 1],
      [-4, 3, 1],
      [-2001, 12, 31],
    ],
    contrast: VALID_DAYS,
    hint: invalidHint,
  }),
  compare("invalid-day", "Returns 0 for a day that its month does not have", 3, {
    calls: [
      ...[COMMON_YEAR, LEAP_YEAR].flatMap((year) =>
        MONTHS.flatMap((month) =>
          [numberOfDays(year, month) + 1, 0, -1, 32, 100].map((day): Day => [year, month, day])
        )
      ),
    ],
    contrast: VALID_DAYS,
    hint: invalidHint,
  }),
  check("warning", "Prints a warning for an invalid date", 2, warns),
];
