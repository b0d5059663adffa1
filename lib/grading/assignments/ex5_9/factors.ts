import { check, type Exercise, review } from "../../check.ts";

export const factorsExercise: Exercise = {
  id: "factors",
  title: "Factors",
  points: 10,
  file: "Factors",
  solution: "mod.ts",
  checks: [check("works", "Works", 1, () => review("Does it do what the handout asks?"))],
};
