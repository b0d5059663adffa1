import { check, type Exercise, review } from "../../check.ts";

export const trianglesExercise: Exercise = {
  id: "triangles",
  title: "Triangles",
  points: 12,
  file: "Triangles",
  solution: "mod.ts",
  checks: [check("works", "Works", 1, () => review("Does it do what the handout asks?"))],
};
