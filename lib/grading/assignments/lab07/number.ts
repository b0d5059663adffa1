import { check, type Exercise, review } from "../../check.ts";

export const numberExercise: Exercise = {
  id: "number",
  title: "Number",
  points: 30,
  file: "Number",
  solution: "lib/programs/number.ts",
  checks: [check("works", "Works", 1, () => review("Does it do what the handout asks?"))],
};
