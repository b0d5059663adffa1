import { check, type Exercise, review } from "../../check.ts";

export const printTriangleExercise: Exercise = {
  id: "print-triangle",
  title: "printTriangle",
  points: 6,
  file: "Methods",
  solution: "mod.ts",
  checks: [check("works", "Works", 1, () => review("Does it do what the handout asks?"))],
};
