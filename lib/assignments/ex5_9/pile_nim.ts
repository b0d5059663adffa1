import type { Exercise } from "../../grading/checks/check.ts";
import { gameChecks } from "../../grading/checks/games/mod.ts";

export const pileNimExercise: Exercise = {
  id: "pile-nim",
  title: "Nim with four piles",
  points: 20,
  file: "PileNim",
  solution: "lib/programs/pile_nim.ts",
  program: {
    name: /nim|stick|pile|(?:^|\D|59)13$/,
    clues: [/pile|heap/i, /stick|match/i, /random/i, /player/i],
  },
  checks: await gameChecks("nim", { piles: 4, take: "any", last: "loses", start: "4..8" }),
};
