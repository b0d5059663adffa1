import type { Exercise } from "../../grading/checks/check.ts";
import { gameChecks } from "../../grading/checks/games/mod.ts";
import { coinStripStyle } from "../../grading/checks/style/checks.ts";

export const coinStripExercise: Exercise = {
  id: "coin-strip",
  title: "The Silver Dollar Game",
  points: 80,
  file: "CoinStrip",
  solution: "lib/games/coin_strip.ts",
  program: {
    name: /coin|strip|dollar|^main$|game/,
    // Any game has moves and chance, so those alone must not be enough.
    clues: [/coin/i, /coin|dollar|strip/i, /^(?=[^]*move)(?=[^]*random)/i],
  },
  checks: [
    ...await gameChecks("coin-strip", {}),
    ...coinStripStyle,
  ],
};
