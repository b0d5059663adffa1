import { check, type Exercise } from "../../grading/checks/check.ts";
import { gameChecks } from "../../grading/checks/games/mod.ts";
import { layoutChecks, mustCall } from "../../grading/checks/style/checks.ts";
import { judgeEveryPick, judgeLegalPicks, sampleComputer } from "./turns.ts";

export const nim2Exercise: Exercise = {
  id: "nim2",
  title: "Nim against the computer",
  points: 35,
  file: "Nim2",
  solution: "lib/programs/nim2.ts",
  program: { name: /nim.*(?:2|two)/, clues: [/bean/i, /computerTurn/i, /random/i] },
  checks: [
    check(
      "computer-turn-legal",
      "computerTurn always returns a legal pick",
      10,
      async (context) => {
        judgeLegalPicks(await context.once(sampleComputer));
      },
    ),
    check("computer-turn-random", "computerTurn makes every legal pick", 8, async (context) => {
      judgeEveryPick(await context.once(sampleComputer));
    }),
    ...await gameChecks("nim", { against: "either" }),
    mustCall({
      id: "uses-computer-turn",
      title: "The game uses computerTurn",
      weight: 4,
      caller: null,
      callees: ["computerTurn"],
    }),
    ...layoutChecks,
  ],
};
