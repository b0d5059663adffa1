import { check, type Exercise, review } from "../../check.ts";

export const digitExercise: Exercise = {
  id: "digit",
  title: "digit",
  points: 5,
  file: "Methods",
  solution: "mod.ts",
  checks: [check("works", "Works", 1, () => review("Does it do what the handout asks?"))],
};
