import { testWithPermissions } from "../../../support/needs.ts";
import { assertVerdicts, edited } from "../verdicts.ts";

const CODE = `function dayNumber(year, month, day) {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const lengths = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  if (year < 0 || month < 1 || month > 12 || day < 1 || day > lengths[month - 1]) {
    console.error("No such date");
    return 0;
  }
  let total = day;
  for (let m = 1; m < month; m++) total += lengths[m - 1];
  return total;
}`;

const FAULTS: [name: string, find: string, replacement: string, Record<string, string>][] = [
  [
    "adds the leap day in February",
    "let total = day;",
    "let total = leap && month === 2 ? day + 1 : day;",
    {
      "leap-years": "failed: dayNumber(2004, 2, 1) returned 33, expected 32. 2004 is a leap year",
    },
  ],
  ["takes 1900 for a leap year", " && (year % 100 !== 0 || year % 400 === 0)", "", {
    centuries: "failed: dayNumber(1900, 3, 1) returned 61, expected 60. A year that divides by 100",
  }],
  ["takes 2000 for an ordinary year", " || year % 400 === 0", "", {
    centuries: "failed: dayNumber(2000, 3, 1) returned 60, expected 61.",
  }],
  [
    "accepts February 29 in any year",
    "day > lengths[month - 1]",
    "day > Math.max(29, lengths[month - 1])",
    {
      "invalid-day":
        "failed: dayNumber(2001, 2, 29) returned 60, expected 0. Month 2 of 2001 has days 1 to 28.",
    },
  ],
  ["refuses the year 0", "year < 0", "year <= 0", {
    "year-zero": "failed: dayNumber(0, 1, 1) returned 0, expected 1. Every year from 0 up is valid",
  }],
  ["is a day short in September", "return total;", "return month === 9 ? total - 1 : total;", {
    "ordinary-dates":
      "failed: dayNumber(2001, 9, 1) returned 243, expected 244. Add the days of the earlier months",
  }],
  ["accepts a negative year", "year < 0 || ", "", {
    "invalid-year-or-month":
      "failed: dayNumber(-1, 1, 1) returned 1, expected 0. A year cannot be negative.",
  }],
  ["gives no warning", 'console.error("No such date");', "", {
    warning: "failed: dayNumber(2001, 13, 1) printed no warning.",
  }],
];

testWithPermissions(
  "dayNumber passes when it is right",
  () => assertVerdicts("day-number", CODE, {}),
);

for (const [name, find, replacement, expected] of FAULTS) {
  testWithPermissions(
    `dayNumber loses one check when it ${name}`,
    () => assertVerdicts("day-number", edited(CODE, find, replacement), expected),
  );
}
