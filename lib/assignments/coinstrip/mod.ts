import type { Assignment } from "../../grading/checks/check.ts";
import { compiles, namedFiles } from "../../grading/checks/handin_checks.ts";
import { coinStripExercise } from "./coin_strip.ts";
import { designExercise } from "./design.ts";

export const assignment: Assignment = {
  id: "coinstrip",
  title: "Lab 2: The Silver Dollar Game",
  exercises: [designExercise, coinStripExercise],
  handin: [namedFiles(["TwoPlayerGame"]), compiles],
};
