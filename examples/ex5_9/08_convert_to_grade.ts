import { convertToGrade, gradeOnScale } from "../../mod.ts";
import { introduce, section, showCalls } from "../show.ts";

introduce(
  "Exercise 5.9, question 8: convertToGrade",
  `Turn a mark into a letter. Our copy of the handout lacks the table, so we assume
0-49 F, 50-59 D, 60-69 C, 70-79 B, 80-100 A, and X for anything else.`,
);

section("Both sides of every boundary");
showCalls(convertToGrade, [[-1], [0], [49], [50], [59], [60], [69], [70], [79], [80], [100], [
  101,
]]);

section("Another scale");
showCalls(gradeOnScale, [[85, { A: 90, B: 80, C: 70, F: 0 }]]);
