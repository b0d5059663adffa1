import { printTriangle } from "../../mod.ts";
import { introduce, section } from "../show.ts";

introduce(
  "Exercise 5.9, question 9: printTriangle",
  `Print a hollow triangle of n rows, outlined with the character c. Our copy of the
handout lacks the figure, so the shape is assumed.`,
);

for (const [c, n] of [["*", 5], ["#", 2], ["o", 1]] as const) {
  section(`printTriangle("${c}", ${n})`);
  printTriangle(c, n);
}
