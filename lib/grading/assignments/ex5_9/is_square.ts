import { check, type Exercise, review } from "../../check.ts";

export const isSquareExercise: Exercise = {
  id: "is-square",
  title: "isSquare",
  points: 5,
  file: "Methods",
  solution: "mod.ts",
  checks: [check("works", "Works", 1, () => review("Does it do what the handout asks?"))],
};
