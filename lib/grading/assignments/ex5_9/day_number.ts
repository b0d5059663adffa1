import { check, type Exercise, review } from "../../check.ts";

export const dayNumberExercise: Exercise = {
  id: "day-number",
  title: "dayNumber",
  points: 10,
  file: "Methods",
  solution: "mod.ts",
  checks: [check("works", "Works", 1, () => review("Does it do what the handout asks?"))],
};
