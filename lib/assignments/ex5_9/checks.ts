/** What `assignment.yaml` cannot say. */

import { convertToGradeExercise } from "./convert_to_grade.ts";
import { dayNumberExercise } from "./day_number.ts";
import { digitExercise } from "./digit.ts";
import { factorsExercise } from "./factors.ts";
import { isSquareExercise } from "./is_square.ts";
import { normExercise } from "./norm.ts";
import { pascalExercise } from "./pascal.ts";
import { printTriangleExercise } from "./print_triangle.ts";
import { trianglesExercise } from "./triangles.ts";

const exercises = [
  convertToGradeExercise,
  dayNumberExercise,
  digitExercise,
  factorsExercise,
  isSquareExercise,
  normExercise,
  pascalExercise,
  printTriangleExercise,
  trianglesExercise,
];

export const checks = Object.fromEntries(
  exercises.map(({ id, checks }) => [id, checks.filter(({ kind }) => kind === "behaviour")]),
);

export const clues = {
  ...Object.fromEntries(exercises.map(({ id, program }) => [id, program])),
  "pile-nim": {
    name: /nim|stick|pile|(?:^|\D|59)13$/,
    clues: [/pile|heap/i, /stick|match/i, /random/i, /player/i],
  },
};
