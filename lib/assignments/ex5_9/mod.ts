import type { Assignment } from "../../grading/checks/check.ts";
import { anyFiles, compiles } from "../../grading/checks/handin_checks.ts";
import { writtenExercise } from "../../grading/checks/written/checks.ts";
import { convertToGradeExercise } from "./convert_to_grade.ts";
import { dayNumberExercise } from "./day_number.ts";
import { digitExercise } from "./digit.ts";
import { factorsExercise } from "./factors.ts";
import { isSquareExercise } from "./is_square.ts";
import { normExercise } from "./norm.ts";
import { pascalExercise } from "./pascal.ts";
import { pileNimExercise } from "./pile_nim.ts";
import { printTriangleExercise } from "./print_triangle.ts";
import { trianglesExercise } from "./triangles.ts";

const questions = [
  {
    id: "returns",
    title: "Methods that return a value, and those that do not",
    topic: /\bvoid\b/i,
  },
  {
    id: "arguments",
    title: "Argument and parameter",
    topic: /\ban argument\b|\barguments? (?:is|are|and|vs)\b/i,
  },
  {
    id: "parameter-scope",
    title: "The scope of a parameter",
    topic: /scope of (?:a |the )?parameter|parameter(?:'s)? scope/i,
  },
  {
    id: "scope",
    title: "The variables usable at lines 1 to 7",
    topic: /\ba,? b,? c,? (?:and )?[dfg]\b/,
  },
].map((question) => writtenExercise({ ...question, points: 3 }));

/** In the handout's order, so that an exercise's place is its question's number. */
export const assignment: Assignment = {
  id: "ex5-9",
  title: "Exercise 5.9",
  exercises: [
    ...questions,
    normExercise,
    isSquareExercise,
    digitExercise,
    convertToGradeExercise,
    printTriangleExercise,
    factorsExercise,
    dayNumberExercise,
    trianglesExercise,
    pileNimExercise,
    pascalExercise,
  ],
  handin: [anyFiles, compiles],
};
