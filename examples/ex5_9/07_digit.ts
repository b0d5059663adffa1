import { digit } from "../../mod.ts";
import { introduce, section, showCalls } from "../show.ts";

introduce(
  "Exercise 5.9, question 7: digit",
  "Return the digit of n at a position, where the rightmost digit is at position 0.",
);

section("The handout's cases");
showCalls(digit, [[763, 0], [8574, 2], [78, 4]]);

section("The sign is ignored");
showCalls(digit, [[-763, 1]]);
