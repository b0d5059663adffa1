import { type Check, check, type Exercise } from "../../grading/checks/check.ts";
import { playsNim } from "../../grading/checks/games/beans/checks.ts";
import { gameChecks } from "../../grading/checks/games/mod.ts";
import { layoutChecks, mustCall } from "../../grading/checks/style/checks.ts";
import { expectTurn } from "./turns.ts";

function turnTakes(id: string, title: string, cases: [left: number, picks: number[]][]): Check {
  return check(id, title, 6, async (context) => {
    for (const [left, picks] of [[7, [1]] as [number, number[]], ...cases]) {
      await expectTurn(context, left, picks, () => playsNim(context));
    }
  });
}

export const nimExercise: Exercise = {
  id: "nim",
  title: "Nim for two players",
  points: 35,
  file: "Nim",
  solution: "lib/programs/nim.ts",
  program: {
    name: /nim(?!.*(?:2|two))/,
    clues: [/bean/i, /\bturn\s*[(=]/, /^(?![^]*computerTurn)[^]*bean/i],
  },
  checks: [
    turnTakes("turn-returns-pick", "turn returns the number of beans picked up", [
      [7, [2]],
      [7, [3]],
      [3, [3]],
      [1, [1]],
    ]),
    turnTakes("turn-asks-again", "turn asks until the pick is valid", [
      [7, [0, 2]],
      [7, [4, 3]],
      [7, [-1, 1]],
      [2, [3, 2]],
      [1, [2, 1]],
    ]),
    ...await gameChecks("nim", {}),
    mustCall({
      id: "uses-turn",
      title: "The game uses turn",
      weight: 4,
      caller: null,
      callees: ["turn"],
    }),
    ...layoutChecks,
  ],
};
