import { dayNumber } from "../../mod.ts";
import { introduce, section, showCalls } from "../show.ts";

introduce(
  "Exercise 5.9, question 11: dayNumber",
  `Count the days of the year up to and including a date. For a date that does not
exist, print a warning and return 0.`,
);

section("The table of examples (assumed: our copy of the handout lacks it)");
showCalls(dayNumber, [[2002, 1, 1], [2007, 12, 31], [2004, 3, 1], [2011, 3, 1], [2010, 15, 6]]);

section("1900 was no leap year, but 2000 was");
showCalls(dayNumber, [[1900, 2, 29], [2000, 2, 29]]);
