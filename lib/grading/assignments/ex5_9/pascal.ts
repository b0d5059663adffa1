import { check, type Exercise, review } from "../../check.ts";

export const pascalExercise: Exercise = {
  id: "pascal",
  title: "Pascal",
  points: 10,
  file: "Pascal",
  solution: "mod.ts",
  checks: [check("works", "Works", 1, () => review("Does it do what the handout asks?"))],
};
